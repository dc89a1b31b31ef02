#pragma once

#include "ui/quorum/metadata_log.h"
#include "ui/quorum/quorum_ring.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// The controllers and their elections, the metadata log, and how far each node has read it.
class QuorumPage : public SessionWidget {
    Q_OBJECT

public:
    explicit QuorumPage(Session& session);

protected:
    void refresh() override;

private:
    void listNodes();
    static TableRow rowFor(const cluster::ClusterView& shown, const cluster::NodeView& node, Offset furthest);
    void listElections();

    QuorumRing* ring_;
    Table* nodes_;
    FieldTree* fields_;
    MetadataLog* log_;
    Label* sideTitle_;
    Table* elections_;
    /// Controllers first.
    std::vector<NodeId> listed_;
    std::vector<ToldPtr> told_;
    bool stale_ = true;
};

} // namespace vitrine::ui
