#include "core/control/incident/conduct.h"

namespace vitrine::incident {

bool isBlunt(const cluster::Action& action) {
    using namespace cluster::actions;
    using cluster::actionAs;
    return actionAs<Recover>(action) != nullptr || actionAs<Heal>(action) != nullptr ||
           actionAs<Release>(action) != nullptr || actionAs<SetTiming>(action) != nullptr ||
           actionAs<Age>(action) != nullptr;
}

std::string keptSettingChangedBy(const cluster::Action& action, const Incident& incident,
                                 const workload::Report& atPage) {
    const auto* add = cluster::actionAs<cluster::actions::AddApp>(action);
    if (add == nullptr) {
        return {};
    }
    for (const workload::AppReport& app : atPage.apps) {
        const bool isAlike = app.spec.name == add->app.name ||
                             (!app.spec.group().empty() && app.spec.group() == add->app.group());
        for (const std::string& setting : incident.kept) {
            if (isAlike && app.spec.setting(setting) != add->app.setting(setting)) {
                return setting;
            }
        }
    }
    return {};
}

} // namespace vitrine::incident
