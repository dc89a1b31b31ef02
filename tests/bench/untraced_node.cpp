#include "core/worlds/supervisor/node_host.h"

// Takes the place of vitrine-node, to show what the trace costs. It is the same node without a notebook,
// which notes neither ranges nor clients.

int main(int /*argc*/, char** argv) {
    vitrine::live::hostNode(&vitrine::node::Node::start, argv[2], std::nullopt);
}
