#pragma once

#include "core/observe/view/view.h"

#include <map>
#include <string>

namespace vitrine::live {

/// By which a user's program finds the cluster that runs in the directory.
inline std::map<std::string, std::string> variablesOfCluster(const cluster::ClusterView& view,
                                                             const std::string& directory) {
    return {{"KAFKA_BOOTSTRAP_SERVERS", view.bootstrap()},
            {"SPRING_KAFKA_BOOTSTRAP_SERVERS", view.bootstrap()},
            {"SCHEMA_REGISTRY_URL", view.spec.registryUrl()},
            {"VITRINE_DIR", directory}};
}

} // namespace vitrine::live
