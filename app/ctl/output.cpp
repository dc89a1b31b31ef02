#include "app/ctl/output.h"

#include "core/worlds/os/posix.h"
#include <fmt/format.h>

namespace vitrine::ctl {

bool print(std::string_view text, std::FILE* stream) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

bool output(std::string_view text) {
    const bool printed = print(text);
    if (!printed && errno != EPIPE) {
        throw Failure("failed", fmt::format("Cannot write to standard output: {}.", live::errorText()));
    }
    return printed;
}

void tell(std::string_view message) {
    print(printable(message) + "\n", stderr);
}

Status Context::statusOf(live::BlockingCluster& cluster) const {
    return {orFail(cluster.view()), directory, cluster.cluster().supervisorPid()};
}

} // namespace vitrine::ctl
