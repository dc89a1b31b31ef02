#pragma once

#include "core/worlds/sim/world.h"

namespace vitrine::campaign {

/// One bit that a disk has flipped.
struct Rot {
    NodeId node{};
    std::string path;
    std::shared_ptr<File> file;
    int64_t position = 0;
    char byte = 0;

    /// Whether the node still has that byte, in that file.
    bool remains(sim::World& world) const;
    /// Empty for a file beside the partitions' directories.
    std::string directory() const { return path.substr(0, path.contains('/') ? path.find('/') : 0); }
};

/// A byte of one of the node's files, mostly of a segment, as it is now. Nothing if that file is empty.
std::optional<Rot> chooseByte(sim::World& world, NodeId node, Random& random);

} // namespace vitrine::campaign
