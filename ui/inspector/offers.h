#pragma once

#include "ui/model/forecasts.h"
#include "ui/model/session.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

/// Something that can be done to the selection.
struct Offer {
    /// Its button's object name.
    QString name;
    QString text;
    QString explanation;
    std::function<void()> run;
    Look look = Look::Normal;
    /// Made only when it is shown, since it visits every partition.
    std::function<Status()> forecast;
};

/// What the inspector offers for the selection. Dialogs open over `parent`.
class Offers {
    Q_DECLARE_TR_FUNCTIONS(Offers)

public:
    Offers(Session& session, QWidget* parent, const Selection& subject);

    /// Two in a line, under their caption.
    std::vector<Offer> faults;
    QString caption;
    std::vector<Offer> commands;

private:
    void offer(std::monostate);
    void offer(NodeId id);
    void offer(const TopicName& name);
    void offer(const TopicPartition& name);
    void offer(const GroupName& name);
    void offer(const ClientName& name);
    void offer(const EventId& id);
    void offerFaults(const cluster::NodeView& node);

    std::function<void()> doing(cluster::Action action) const;
    /// Asks first.
    std::function<void()> confirming(const QString& name, const QString& question, const QString& consequence,
                                     const QString& verb, cluster::Action action) const;
    template <typename Kind, typename Part, typename... Arguments>
    std::function<void()> opening(Part& part, Arguments... arguments) const;
    Offer configuring(const QString& title, const decltype(cluster::actions::Configure::subject)& subject,
                      bool mayChange) const;
    /// What would follow if an application of that kind were crashed, stopped or hung.
    static std::function<Status()> forecasting(workload::AppVerb verb, workload::AppKind kind);
    std::function<Status()> forecasting(NodeFault fault, NodeId node) const;

    Session& session_;
    QWidget* parent_;
    const cluster::ClusterView& view_;
};

} // namespace vitrine::ui
