#pragma once

#include "core/control/drill/stage.h"
#include "core/worlds/os/kept_program.h"

#include <map>

namespace vitrine::live {

/// Tells a drill's program which of its instances it is.
inline constexpr const char* instanceVariable = "VITRINE_INSTANCE";

/// Instances as real processes. They end with this object.
class LiveInstances final : public drill::Instances {
public:
    explicit LiveInstances(Launch launch) : launch_(std::move(launch)) {}

    std::string name() const override;
    Result<> start(int instance) override;
    void signal(int instance, Signal signal) override;
    void kill(int instance) override { programs_[instance].kill(); }
    std::optional<int> status(int instance) override { return programs_[instance].status(); }
    std::string output(int instance) override { return programs_[instance].printed().lastLines; }
    Activity activity(int instance) override;

private:
    Launch launch_;
    std::map<int, KeptProgram> programs_;
};

} // namespace vitrine::live
