#include "core/worlds/os/posix.h"

#include <algorithm>
#include <system_error>

#include <fcntl.h>
#include <sys/resource.h>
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
