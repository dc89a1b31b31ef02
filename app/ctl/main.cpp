#include "app/ctl/invocation.h"
#include "core/worlds/live/scratch_directory.h"
#include "core/worlds/os/kept_program.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/supervisor/supervisor.h"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace vitrine;
    if (argc == 2 && argv[1] == live::superviseCommand && live::hasParentSocket()) {
        return live::superviseForParent();
    }
    if (argc == 2 && argv[1] == live::scratchCommand && live::hasParentSocket()) {
        return live::keepScratchForParent();
    }
    if (argc == 2 && argv[1] == live::keeperCommand && live::hasParentSocket()) {
        return live::keepProgramForParent();
    }
    return ctl::run(ctl::parseArguments(argc, argv));
} catch (const std::exception& failure) {
    std::fprintf(stderr, "vitrinectl: %s\n", failure.what());
    return 1;
}
