#include "core/worlds/os/resolver.h"

#include <array>
#include <thread>

#include <fmt/format.h>
#include <netdb.h>

namespace vitrine::live {
namespace {

Resolver::Addresses lookUp(const std::string& host) {
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int error = ::getaddrinfo(host.c_str(), nullptr, &wanted, &found); error != 0) {
        return fail(fmt::format("The name {} cannot be resolved: {}.", host, ::gai_strerror(error)));
    }
    std::vector<std::string> addresses;
    for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
        std::array<char, NI_MAXHOST> text{};
        ::getnameinfo(each->ai_addr, each->ai_addrlen, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
        addresses.emplace_back(text.data());
    }
    ::freeaddrinfo(found);
    return addresses;
}

} // namespace

Resolver::~Resolver() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->abandoned = true;
}

void Resolver::resolve(const std::string& host, Callback<Addresses> done) {
    std::thread([&loop = loop_, shared = shared_, host, done = lifetime_.guard(std::move(done))]() mutable {
        Addresses addresses = lookUp(host);
        const std::scoped_lock lock(shared->mutex);
        if (!shared->abandoned) {
            loop.post(
                [done = std::move(done), addresses = std::move(addresses)]() mutable { done(addresses); });
        }
    }).detach();
}

} // namespace vitrine::live
