#include "core/worlds/live/drill_instances.h"

#include "core/observe/clients/programs.h"

#include <filesystem>

namespace vitrine::live {

std::string LiveInstances::name() const {
    return launch_.words.empty()
               ? ""
               : clients::commandOf(std::filesystem::path(launch_.program()).filename().native(),
                                    launch_.words);
}

Result<> LiveInstances::start(int instance) {
    if (launch_.words.empty()) {
        return fail("No program was given.");
    }
    Launch launch = launch_;
    launch.variables[instanceVariable] = std::to_string(instance);
    return programs_[instance].start(std::move(launch));
}

void LiveInstances::signal(int instance, Signal signal) {
    KeptProgram& program = programs_[instance];
    switch (signal) {
    case Signal::Terminate:
        program.terminate();
        break;
    case Signal::Freeze:
        program.freeze();
        break;
    case Signal::Thaw:
        program.thaw();
        break;
    }
}

drill::Instances::Activity LiveInstances::activity(int instance) {
    KeptProgram::Usage usage = programs_[instance].usage();
    return {usage.processorTime, std::move(usage.peers), usage.isRunnable};
}

} // namespace vitrine::live
