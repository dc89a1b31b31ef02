#pragma once

#include "ui/model/selector.h"
#include "ui/topic/topic_layout.h"

#include <QWidget>

namespace vitrine::ui {

class Painter;

/// A whole topic: its producers, each partition as a lane of records, and the groups that read it.
class TopicPicture : public QWidget {
    Q_OBJECT

public:
    TopicPicture(Viewer& viewer, Selector& selector);

    /// How many lanes fit.
    int32_t room() const;
    /// The lanes from partition `first` on. It lights what is pointed at, and dims the rest.
    void present(const std::string& topic, int32_t first, const scenario::Pointer& pointer);
    /// Where that is drawn. Empty if it is not, or not yet.
    std::vector<QRectF> spots() const { return layout_.spots(); }

Q_SIGNALS:
    void resized();
    /// The user has scrolled, and so no longer looks at what was pointed at.
    void movedAway();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void arrange();
    void describe();
    /// The cell is null if there is none.
    std::pair<TopicPartition, const TopicLayout::Cell*> cellAt(QPointF point) const;
    void emphasise(Painter& painter, bool isLit) const;
    void paintLane(Painter& painter, const TopicLayout::Lane& lane);
    void paintCell(Painter& painter, const TopicLayout::Cell& cell, bool isFirst);
    void paintCard(Painter& painter, const TopicLayout::Card& card, bool isProducer) const;

    Viewer& viewer_;
    Selector& selector_;
    std::string topic_;
    scenario::Pointer pointer_;
    /// How many offsets the user has scrolled back.
    int64_t back_ = 0;
    std::map<int32_t, LaneRecords> records_;
    TopicLayout layout_;
    bool dims_ = false;
};

} // namespace vitrine::ui
