#pragma once

#include "ui/model/session.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

/// What the inspector can offer, beside a node's own buttons.
enum class Command : uint8_t { CreateTopic, SendRecord, Rewind, Open, DeleteTopic };

struct Fact {
    QString label;
    QString value;
    Tone tone = Tone::Plain;
    /// What the term means, for a tooltip.
    QString meaning;
};

/// What the inspector says of the selection. One that no longer exists counts as none.
class Details {
    Q_DECLARE_TR_FUNCTIONS(Details)

public:
    /// For lists of settings, flows and the like.
    static constexpr size_t maxFacts = 24;

    explicit Details(const Session& session);

    QString title;
    QString subtitle;
    std::vector<Fact> facts;
    const cluster::NodeView* node = nullptr;
    std::vector<Command> commands;
    Status note;
    QString footnote;

private:
    bool describe(std::monostate);
    bool describe(NodeId id);
    bool describe(const TopicName& name);
    bool describe(const TopicPartition& name);
    bool describe(const GroupName& name);
    bool describe(const ClientName& name);
    void describeBroker();
    void describeController();
    void add(const QString& label, const Status& status) {
        facts.push_back({label, status.text, status.tone});
    }

    const Session& session_;
    const cluster::ClusterView& view_;
};

} // namespace vitrine::ui
