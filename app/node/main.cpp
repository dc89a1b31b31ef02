#include "core/worlds/os/spawn.h"
#include "core/worlds/supervisor/build_id.h"
#include "core/worlds/supervisor/node_host.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    using namespace vitrine;
    if (argc < 3 || !live::hasParentSocket()) {
        std::fputs("vitrine-node is one node of a Vitrine cluster, and is started by `vitrinectl up`.\n",
                   stderr);
        return 2;
    }
    if (std::string_view(argv[1]) != live::buildId()) {
        std::fputs(
            "vitrine-node is of another build than its supervisor; run `vitrinectl down`, and start the "
            "cluster again\n",
            stderr);
        return 1;
    }
    live::hostNode(&node::Node::start, argv[2], std::atoi(argv[argc - 1]));
}
