#include "core/worlds/supervisor/node_host.h"

#include <filesystem>
#include <string>

// Takes the place of vitrine-node, to show what the trace costs. It is the same node without a notebook,
// which notes neither ranges nor clients. Beside a file called `traced` it has one after all, so that both
// sides of the comparison run one program, whose code lies at the same addresses.

int main(int argc, char** argv) {
    const bool isTraced =
        std::filesystem::exists(std::filesystem::read_symlink("/proc/self/exe").replace_filename("traced"));
    vitrine::live::hostNode(&vitrine::node::Node::start, argv[2],
                            isTraced ? std::optional(std::stoi(argv[argc - 1])) : std::nullopt);
}
