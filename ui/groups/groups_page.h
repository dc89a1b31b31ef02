#pragma once

#include "ui/groups/lag_census.h"
#include "ui/groups/member_lanes.h"
#include "ui/widgets/blockage.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/page_heading.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/trend_chart.h"

namespace vitrine::ui {

class DeliveryView;
class TopologyView;

/// The groups, and one group up close: its lag, its members over time, its rebalances and its offsets. A
/// share group also has its records, and a Streams group its topology.
class GroupsPage : public SessionWidget {
    Q_OBJECT

public:
    explicit GroupsPage(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// These two keep alive the view that they point into.
    struct GroupRow {
        ViewPtr view;
        const cluster::GroupView* group;
    };
    struct OffsetRow : GroupRow {
        const cluster::GroupPartitionView* entry;
    };

    /// Null unless a lesson points at a group, or at something in one.
    const cluster::GroupView* pointedGroup() const;
    const cluster::GroupView& groupToShow() const;
    void presentHeading(const cluster::GroupView& group);
    /// The parts that only some kinds of group have.
    void presentKind(const cluster::GroupView& group);
    QWidget* makeList();
    QWidget* makeLag();
    QWidget* makeMembers();
    void offerExpiries(QMenu& menu);
    QWidget* makeTables();
    void addOffsetColumns();
    void addDeliveryColumns();
    void addRebalanceColumns();
    void chooseColumns(GroupKind kind);
    void listGroups();
    void presentLag(const cluster::GroupView& group, Timestamp from);
    /// What its backlog is made of.
    void presentBacklog();
    void listOffsets(const cluster::GroupView& group);
    void listRebalances();
    static QString durationOf(const Rebalance& rebalance);

    std::string chosen_;
    Table<GroupRow>* groups_;
    NumberField* limit_;
    QPushButton* rewind_;
    QPushButton* configure_;
    PageHeading* heading_;
    Blockage* blockage_;
    DeliveryView* deliveries_;
    TopologyView* topology_;
    QPushButton* expire_;
    Label* lag_;
    Label* backlog_;
    Label* realLag_;
    Switch* unit_;
    TrendChart* chart_;
    MemberLanes* lanes_;
    Table<OffsetRow>* offsets_;
    Table<Rebalance>* rebalances_;
    QWidget* content_;
    QWidget* empty_;
    /// The list of groups is in one of these two: beside the group, or on a narrow page below it.
    QBoxLayout* sides_ = nullptr;
    QBoxLayout* parts_ = nullptr;
    LagCensus census_;
    /// What a full bar stands for, among the offsets.
    int64_t longestBacklog_ = 0;

    /// These are gathered again only when events come, or the group changes hands.
    std::vector<Rebalance> history_;
    std::vector<TrendChart::Moment> moments_;
    std::optional<std::shared_ptr<const cluster::Ownership>> gatheredFor_;
};

} // namespace vitrine::ui
