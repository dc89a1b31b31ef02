#include "core/worlds/os/posix.h"
#include "tests/bench/load/load.h"

#include <thread>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <sys/sendfile.h>
#include <sys/socket.h>
#include <unistd.h>

// What the machine does with the same bytes when no broker is in the way.

namespace vitrine::load {
namespace {

constexpr size_t chunkBytes = 1'000'000;

template <typename Number>
Number checked(Number result) {
    if (result < 0) {
        throw std::runtime_error(live::errorText());
    }
    return result;
}

} // namespace

Figures bareWrite(const Arguments& arguments) {
    const live::Descriptor file(
        checked(::open(arguments.text("file").c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600)));
    const std::string chunk = sampleText(chunkBytes);
    const auto start = Clock::now();
    for (int64_t left = arguments.number("bytes"); left > 0;) {
        left -= checked(::write(file.get(), chunk.data(), chunk.size()));
    }
    return {{"seconds", secondsSince(start)}};
}

Figures bareSendfile(const Arguments& arguments) {
    const live::Descriptor file(checked(::open(arguments.text("file").c_str(), O_RDONLY)));
    const live::Descriptor listener(checked(::socket(AF_INET, SOCK_STREAM, 0)));
    const live::Descriptor receiver(checked(::socket(AF_INET, SOCK_STREAM, 0)));
    // As a node does.
    checked(::setsockopt(listener.get(), IPPROTO_TCP, TCP_CONGESTION, "reno", 4));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* any = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    checked(::bind(listener.get(), any, size));
    checked(::listen(listener.get(), 1));
    checked(::getsockname(listener.get(), any, &size));
    checked(::connect(receiver.get(), any, size));

    const auto start = Clock::now();
    const std::jthread sending(
        [&, sender = live::Descriptor(checked(::accept(listener.get(), nullptr, nullptr)))]() mutable {
            while (checked(::sendfile(sender.get(), file.get(), nullptr, chunkBytes)) > 0) {
            }
            sender = {};
        });
    std::string buffer(chunkBytes, '\0');
    while (checked(::recv(receiver.get(), buffer.data(), buffer.size(), 0)) > 0) {
    }
    return {{"seconds", secondsSince(start)}};
}

} // namespace vitrine::load
