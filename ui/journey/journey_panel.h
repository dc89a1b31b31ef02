#pragma once

#include "ui/journey/journey_map.h"
#include "ui/model/inquiry.h"
#include "ui/model/schema_book.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spot.h"

namespace vitrine::ui {

class Choice;
class JourneyLanes;
class JourneySteps;

/// What became of one record, as the trace tells it. It goes on while it is shown.
class JourneyPanel : public Panel {
    Q_OBJECT

public:
    explicit JourneyPanel(Viewer& viewer);

    /// Shows the first of these records, and offers the others. With none, it hides.
    void follow(std::vector<cluster::RecordRange> records);
    bool isFollowing() const { return !records_.empty(); }
    /// Asks again, if there may be news.
    void proceed();
    /// Null until the trace has answered.
    const trace::Journey* journey() const { return map_ ? &map_->journey : nullptr; }

    /// What became of the record, in a sentence and as a picture.
    std::vector<Spot> spots() const;

Q_SIGNALS:
    /// The first answer after `follow`. The writer may be `noClient`.
    void arrived(vitrine::cluster::ClientKey writer);
    void playWanted();
    void closed();

private:
    void makeHeading();
    QWidget* makeQuestion();
    int64_t count() const;
    /// Counts through all ranges.
    void turnTo(int64_t position);
    void forget();
    void take(const std::vector<trace::Journey>& journeys);
    void presentQuestion();
    /// Tries these brokers in turn.
    void readContent(std::vector<NodeId> brokers);
    void presentContent();

    Viewer& viewer_;
    Label* title_;
    Label* place_;
    QPushButton* previous_;
    QPushButton* next_;
    QPushButton* play_;
    Label* content_;
    Label* summary_;
    QWidget* story_;
    JourneyLanes* lanes_;
    JourneySteps* steps_;
    QWidget* question_ = nullptr;

    Choice* group_;
    Label* answer_;
    QWidget* otherLine_;
    Label* other_;

    std::vector<cluster::RecordRange> records_;
    int64_t position_ = 0;
    /// Without an epoch, it is the latest record at that offset.
    cluster::RecordRange wanted_;
    /// The record that "Follow that one" leads to.
    cluster::RecordRange relative_;
    /// The group that the user has asked about.
    std::optional<std::string> askedGroup_;
    std::vector<std::string> groups_;
    std::optional<JourneyMap> map_;
    std::optional<inspect::StoredRecord> record_;
    bool hasArrived_ = false;
    std::optional<std::shared_ptr<const cluster::Applications>> askedWith_;
    Inquiry tracing_;
    Inquiry reading_;
    SchemaBook schemas_;
};

} // namespace vitrine::ui
