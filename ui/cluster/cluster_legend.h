#pragma once

#include "ui/cluster/cluster_scene.h"
#include "ui/cluster/replication.h"
#include "ui/widgets/legend.h"

namespace vitrine::ui {

/// Explains those of the Cluster page's marks that are on it now.
class ClusterLegend : public Legend {
    Q_OBJECT

public:
    void present(const ClusterScene& scene, const std::vector<Replication::Link>& links,
                 const cluster::Faults& faults);

private:
    static std::vector<Entry> ofReplicas(const ClusterScene& scene);
    static QString meaningOf(ReplicaState state);
};

} // namespace vitrine::ui
