#pragma once

#include "ui/groups/lag_chart.h"
#include "ui/widgets/page_heading.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// The consumer groups, and one group up close: its members, offsets, lag and rebalances.
class GroupsPage : public SessionWidget {
    Q_OBJECT

public:
    explicit GroupsPage(Session& session);

protected:
    void refresh() override;

private:
    QWidget* makeLists();
    QWidget* makeDetail();
    void listGroups();
    void listMembers(const cluster::GroupView& group);
    void listOffsets(const cluster::GroupView& group);
    void listRebalances(const cluster::GroupView& group);

    std::string chosen_;
    Table* groups_;
    Table* members_;
    QPushButton* rewind_;
    PageHeading* heading_;
    Label* lag_;
    LagChart* chart_;
    Table* offsets_;
    Table* rebalances_;
    QWidget* content_;
    QWidget* empty_;
};

} // namespace vitrine::ui
