#include "core/worlds/campaign/rot.h"

#include "core/kafka/log/batch_scanner.h"
#include "core/kafka/log/layout.h"

namespace vitrine::campaign {

bool Rot::remains(sim::World& world) const {
    sim::Disk& disk = world.disk(node);
    return disk.exists(path) && disk.open(path) == file && position < file->size() &&
           file->read(position, 1).front() == byte;
}

std::optional<Rot> chooseByte(sim::World& world, NodeId node, Random& random) {
    sim::Disk& disk = world.disk(node);
    const bool onlySegments = random.chance(0.6);
    std::vector<std::string> paths;
    for (const std::string& name : disk.list("")) {
        if (!onlySegments && name.contains("checkpoint")) {
            paths.push_back(name);
        }
        for (const std::string& file :
             log::parseDirectoryName(name) ? disk.list(name) : std::vector<std::string>()) {
            if (!onlySegments || file.ends_with(".log")) {
                paths.push_back((name + '/').append(file));
            }
        }
    }
    if (paths.empty()) {
        return std::nullopt;
    }
    const std::string& path = paths[random.index(paths.size())];
    const auto file = disk.open(path);
    if (file->size() == 0) {
        return std::nullopt;
    }
    int64_t position = random.between(0, file->size() - 1);
    if (path.ends_with(".log") && random.chance(0.5)) {
        // The start of a batch is what its CRC does not cover.
        constexpr int64_t uncovered = 16;
        int64_t start = 0;
        for (log::BatchScanner scan(file, 0); scan.next() && scan.position() <= position;) {
            start = scan.position();
        }
        position = std::min(start + random.between(0, uncovered - 1), file->size() - 1);
    }
    return Rot{node, path, file, position, file->read(position, 1).front()};
}

} // namespace vitrine::campaign
