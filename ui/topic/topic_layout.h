#pragma once

#include "ui/theme/theme.h"
#include "ui/topic/lane_records.h"

#include <QCoreApplication>
#include <QRectF>

namespace vitrine::ui {

/// Where each part of a topic's picture goes, and whether a lesson points at it.
struct TopicLayout {
    Q_DECLARE_TR_FUNCTIONS(TopicLayout)

public:
    static constexpr double captionHeight = 26;
    static constexpr double leastLaneHeight = 56;

    struct Cell {
        QRectF area;
        inspect::StoredRecord record;
        /// Records before it are left out.
        bool followsGap = false;
        bool isReplicated = true;
        bool isOpen = false;
        bool isLit = false;
    };

    /// A place between two offsets.
    struct Mark {
        QRectF line;
        QRectF caption;
        QString text;
        Tone tone = Tone::Good;
        bool isLit = false;
    };

    struct Lane {
        QRectF area;
        TopicPartition partition;
        QString leader;
        std::vector<Cell> cells;
        std::vector<Mark> marks;
        bool isEmpty = false;
        bool isLit = false;
    };

    /// A producer, or a member of a group.
    struct Card {
        QRectF area;
        std::string client;
        std::string group;
        QString title;
        QString detail;
        /// The lanes that it reads, by their partitions.
        std::vector<int32_t> partitions;
        bool isLit = false;
        bool isOfShareGroup = false;
    };

    struct Caption {
        QRectF area;
        QString text;
    };

    /// `records` are by partition, and say which lanes are shown. The view has the topic.
    TopicLayout(const cluster::ClusterView& view, const std::string& topic,
                const std::map<int32_t, LaneRecords>& records, const scenario::Pointer& pointer, QSizeF size);
    TopicLayout() = default;

    /// Of all that is lit. While there is any, the rest is dimmed.
    std::vector<QRectF> spots() const;

    std::vector<Lane> lanes;
    std::vector<Card> producers;
    std::vector<Card> members;
    std::vector<Caption> captions;

private:
    void addProducers(const cluster::ClusterView& view, const std::string& topic,
                      const scenario::Pointer& pointer);
    void addMembers(const cluster::ClusterView& view, const std::string& topic,
                    const scenario::Pointer& pointer);
    void placeCards(std::vector<Card>& cards, const QRectF& column, bool byGroup);
    static void addCells(Lane& lane, const cluster::PartitionView& partition, const LaneRecords& records);
    static void addMarks(Lane& lane, const cluster::ClusterView& view, const LaneRecords& records,
                         const scenario::Pointer& pointer);
};

} // namespace vitrine::ui
