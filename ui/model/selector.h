#pragma once

#include "core/observe/view/applications.h"
#include "ui/model/selection.h"
#include "ui/model/viewer.h"

namespace vitrine::ui {

/// What the user has selected. It is cleared when another cluster is shown.
class Selector : public QObject {
    Q_OBJECT

public:
    explicit Selector(Viewer& viewer);

    const Selection& selection() const { return selection_; }
    bool isSelected(const Selection& subject) const { return selection_ == subject; }
    void select(Selection selection);
    /// Selects, and turns to the page that shows most of it.
    void reveal(Selection selection);
    /// These two turn to the Applications page. Without an epoch, it is the latest record at that offset.
    void follow(const TopicPartition& partition, Offset offset, LeaderEpoch epoch = noEpoch) {
        Q_EMIT recordFollowed({partition, offset, offset + 1, epoch});
    }
    void revealFinding(const cluster::Finding& finding) { Q_EMIT findingRevealed(finding); }
    /// The selected event, and back from there each one's cause.
    const std::vector<EventPtr>& causes() const { return causes_; }
    /// Whether any of those events is about `subject`.
    bool isTouched(const Selection& subject) const { return std::ranges::count(touched_, subject) > 0; }

Q_SIGNALS:
    void changed();
    void revealed();
    void recordFollowed(const vitrine::cluster::RecordRange& record);
    void findingRevealed(const vitrine::cluster::Finding& finding);

private:
    const Viewer& viewer_;
    Selection selection_;
    std::vector<EventPtr> causes_;
    std::vector<Selection> touched_;
};

} // namespace vitrine::ui
