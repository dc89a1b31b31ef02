#include "core/worlds/os/posix.h"

#include <algorithm>
#include <system_error>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace vitrine::live {

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        const int error = errno;
        ::close(number_);
        errno = error;
    }
}

Descriptor Descriptor::duplicate() const {
    return Descriptor(::fcntl(number_, F_DUPFD_CLOEXEC, 0));
}

std::array<Descriptor, 2> connectedPair() {
    std::array numbers{-1, -1};
    ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, numbers.data());
    return {Descriptor(numbers[0]), Descriptor(numbers[1])};
}

std::vector<char*> argvOf(std::vector<std::string>& words) {
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    return argv;
}

std::string errorText(int error) {
    return std::generic_category().message(error);
}

int descriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min<rlim_t>(limit.rlim_cur, 1 << 20));
}

void raiseDescriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace vitrine::live
