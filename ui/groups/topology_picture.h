#pragma once

#include "core/observe/view/view.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace vitrine::ui {

/// What is drawn of a Streams group: a row for each topic, subtopology and changelog, in the order in which
/// records flow, and a column for each instance. Active tasks are in the row of their subtopology, and
/// standby tasks in that of the changelog that they follow.
class TopologyPicture {
    Q_DECLARE_TR_FUNCTIONS(TopologyPicture)

public:
    static constexpr size_t maxRows = 120;
    static constexpr size_t maxInstances = 40;
    static constexpr size_t maxChips = 24;

    struct Chip {
        QString task;
        /// Empty for an active task that is not restoring.
        QString lag;
        Tone tone = Tone::Plain;
        QString meaning;
        std::string clientId;
    };
    struct Cell {
        std::vector<Chip> chips;
        /// Beyond `maxChips`.
        int more = 0;
    };
    struct Row {
        enum class Kind : uint8_t { Topic, Subtopology, Changelog };

        Kind kind = Kind::Topic;
        /// Empty for a subtopology.
        std::string topic;
        bool exists = true;
        QString title;
        QString aside;
        Tone tone = Tone::Muted;
        QString meaning;
        /// One for each instance, or none.
        std::vector<Cell> cells;
    };
    /// Records go from one row to the other.
    struct Arrow {
        size_t from = 0;
        size_t to = 0;
    };
    struct Instance {
        QString name;
        QString threads;
        std::string clientId;
    };

    TopologyPicture() = default;
    TopologyPicture(const cluster::ClusterView& view, const cluster::GroupView& group);

    /// All of it in words, a line for each row.
    QString spoken() const;

    std::vector<Row> rows;
    std::vector<Arrow> arrows;
    std::vector<Instance> instances;
    /// Says what is beyond the limits. Empty if nothing is.
    QString omitted;

private:
    class Builder;
};

} // namespace vitrine::ui
