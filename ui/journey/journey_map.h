#pragma once

#include "core/observe/trace/journey.h"
#include "ui/model/diagnosis.h"

namespace vitrine::ui {

/// Somebody whom a record passes: its producer, a broker, a group, or a client that reads without a group.
struct JourneyParty {
    enum class Kind : uint8_t { Producer, Broker, Group, Reader };

    Kind kind = Kind::Producer;
    NodeId broker = noNode;
    /// A client id or a group.
    std::string name;

    auto operator<=>(const JourneyParty&) const = default;
};

/// Where each step of a journey takes place, for the lanes and for the Cluster page alike.
class JourneyMap {
    Q_DECLARE_TR_FUNCTIONS(JourneyMap)

public:
    /// Both are places in `parties`. A step that carries nothing anywhere has no `from`.
    struct Move {
        std::optional<size_t> from;
        size_t at = 0;
    };

    JourneyMap() = default;
    explicit JourneyMap(trace::Journey mapped);

    static QString nameOf(const JourneyParty& party);
    /// A word or two.
    static QString tagOf(trace::StepType type);
    /// `orders-1, offset 44`
    QString recordName() const;

    trace::Journey journey;
    /// The producer, then the brokers, then those who read.
    std::vector<JourneyParty> parties;
    /// One for each step.
    std::vector<Move> moves;
};

} // namespace vitrine::ui
