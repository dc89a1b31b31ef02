#pragma once

#include "ui/model/wording.h"
#include "ui/quorum/metadata_log.h"
#include "ui/quorum/quorum_ring.h"
#include "ui/widgets/event_table.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// The controllers and their elections, the metadata log, and how far each node has read it.
class QuorumPage : public SessionWidget {
    Q_OBJECT

public:
    explicit QuorumPage(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void refresh() override;
    void refreshEvents() override;

private:
    struct NodeRow {
        NodeId id{};
        QString name;
        Status role;
        QuorumReport quorum;
        bool alive = false;
        bool isFirstObserver = false;
    };

    void addNodeColumns();
    void listNodes();

    QuorumRing* ring_;
    Table<NodeRow>* nodes_;
    FieldTree* fields_;
    MetadataLog* log_;
    Label* sideTitle_;
    EventTable* elections_;
    QBoxLayout* bottom_ = nullptr;
    /// The end of the longest metadata log.
    Offset furthest_{};
};

} // namespace vitrine::ui
