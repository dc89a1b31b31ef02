#pragma once

#include "ui/model/session.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

struct Fact {
    QString label;
    QString value;
    Tone tone = Tone::Plain;
    /// What the term means, for a tooltip.
    QString meaning;
};

struct Link {
    QString text;
    Selection subject;
};

/// What the inspector says of the selection. One that no longer exists counts as none.
class Details {
    Q_DECLARE_TR_FUNCTIONS(Details)

public:
    /// For lists of settings, flows and the like.
    static constexpr size_t maxFacts = 24;

    explicit Details(const Session& session);

    Selection subject;
    QString title;
    QString subtitle;
    std::vector<Fact> facts;
    QString linksCaption;
    std::vector<Link> links;
    Status note;
    QString footnote;

private:
    bool describe(std::monostate);
    bool describe(NodeId id);
    bool describe(const TopicName& name);
    bool describe(const TopicPartition& name);
    bool describe(const GroupName& name);
    bool describe(const ClientName& name);
    bool describe(const EventId& id);
    void describeTraffic(const cluster::ClientView& client);
    void describeBroker();
    void describeController();
    void add(const QString& label, const Status& status) {
        facts.push_back({label, status.text, status.tone});
    }

    const Session& session_;
    const cluster::ClusterView& view_;
    const cluster::Capabilities& capabilities_;
    const cluster::NodeView* node_ = nullptr;
};

} // namespace vitrine::ui
