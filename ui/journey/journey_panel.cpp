#include "ui/journey/journey_panel.h"

#include "core/observe/doctor/query.h"
#include "ui/journey/journey_lanes.h"
#include "ui/journey/journey_steps.h"
#include "ui/model/format.h"
#include "ui/widgets/fields.h"

#include <QAbstractItemView>

namespace vitrine::ui {
namespace {

/// With the members named as the rest of the window names them.
std::vector<trace::Journey> withShortMembers(std::vector<trace::Journey> journeys) {
    for (trace::Journey& journey : journeys) {
        for (trace::Step& step : journey.steps) {
            for (std::string& argument : step.why.arguments) {
                argument = Format::member(argument).toStdString();
            }
        }
    }
    return journeys;
}

Tone toneOfFate(trace::Fate fate) {
    switch (fate) {
    case trace::Fate::Stored:
        return Tone::Good;
    case trace::Fate::Lost:
    case trace::Fate::ProbablyLost:
        return Tone::Bad;
    case trace::Fate::Duplicate:
    case trace::Fate::Dropped:
    case trace::Fate::Aborted:
        return Tone::Warning;
    case trace::Fate::Unknown:
    case trace::Fate::Pending:
    case trace::Fate::Deleted:
        break;
    }
    return Tone::Plain;
}

} // namespace

JourneyPanel::JourneyPanel(Viewer& viewer)
    : viewer_(viewer), title_(named(new Label({}, sans(15, QFont::DemiBold)), "journeyTitle", {})),
      place_(named(new Label({}, sans(12), Tone::Muted), "place", {})),
      previous_(named(smallButton({}, "‹"), "previousRecord", tr("The record before"))),
      next_(named(smallButton({}, "›"), "nextRecord", tr("The next record"))),
      play_(button("playJourney", tr("Play on the Cluster page"))),
      content_(named(new Label({}, mono(12), Tone::Muted), "content", {})),
      summary_(named(Label::paragraph(), "summary", {})), story_(new QWidget), lanes_(new JourneyLanes),
      steps_(new JourneySteps), group_(named(new Choice({}, 14), "group", tr("The group to ask about"))),
      answer_(named(Label::paragraph({}, Tone::Plain), "answer", {})), otherLine_(new QWidget),
      other_(named(new Label({}, sans(13), Tone::Muted), "other", {})), tracing_(viewer), reading_(viewer),
      schemas_(viewer) {
    setObjectName("journey");
    setAccessibleName(tr("The journey of a record"));
    body().setContentsMargins(16, 10, 12, 12);
    body().setSpacing(4);
    makeHeading();
    content_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QPushButton* followOther = smallButton("followOther", tr("Follow that one"), Look::Link);
    followOther->setFont(sans(13, QFont::Medium));
    QHBoxLayout* other = row(2, otherLine_);
    other->addWidget(other_);
    other->addWidget(followOther);
    other->addStretch();

    QVBoxLayout* story = column(10, story_);
    story->addWidget(lanes_);
    story->addWidget(steps_);
    story->addWidget(makeQuestion());
    story->addWidget(otherLine_);
    body().addWidget(content_);
    body().addWidget(summary_);
    body().addWidget(story_);
    hide();

    connect(followOther, &QPushButton::clicked, this, [this] {
        wanted_ = relative_;
        forget();
        proceed();
    });
    connect(&schemas_, &SchemaBook::changed, this, &JourneyPanel::presentContent);
    connect(&viewer, &Viewer::jumped, this, &JourneyPanel::forget);
}

void JourneyPanel::makeHeading() {
    QPushButton* close = named(button({}, tr("Close"), Look::Quiet), "closeJourney", tr("Close the journey"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading().setSpacing(6);
    heading().addWidget(title_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{previous_, place_, next_, play_, close}) {
        heading().addWidget(part);
    }
    connect(previous_, &QPushButton::clicked, this, [this] { turnTo((position_ + count() - 1) % count()); });
    connect(next_, &QPushButton::clicked, this, [this] { turnTo((position_ + 1) % count()); });
    connect(play_, &QPushButton::clicked, this, &JourneyPanel::playWanted);
    connect(close, &QPushButton::clicked, this, [this] {
        follow({});
        Q_EMIT closed();
    });
}

QWidget* JourneyPanel::makeQuestion() {
    question_ = new QWidget;
    group_->setPlaceholderText(tr("Choose a group"));
    QHBoxLayout* line = row(10);
    line->addWidget(new Label(tr("Did this group get it? If not, why not?"), sans(13, QFont::DemiBold)));
    line->addWidget(group_);
    line->addStretch();
    QVBoxLayout* layout = column(4, question_);
    layout->addLayout(line);
    layout->addWidget(answer_);
    connect(group_, &Choice::currentIndexChanged, this, [this](int index) {
        askedGroup_ = groups_.at(static_cast<size_t>(index));
        askedWith_.reset();
        presentQuestion();
        proceed();
    });
    return question_;
}

std::vector<Spot> JourneyPanel::spots() const {
    if (!map_) {
        return {};
    }
    const QRectF picture = lanes_->isHidden() ? QRectF() : Spot::of(lanes_).within(*this);
    return {{this, (Spot::of(summary_).within(*this) | picture).adjusted(-6, 0, 4, 2)}};
}

int64_t JourneyPanel::count() const {
    int64_t records = 0;
    for (const cluster::RecordRange& range : records_) {
        records += range.to - range.from;
    }
    return records;
}

void JourneyPanel::follow(std::vector<cluster::RecordRange> records) {
    records_ = std::move(records);
    // A range may name only where a reader stands.
    for (cluster::RecordRange& range : records_) {
        range.to = std::max(range.to, range.from + 1);
    }
    hasArrived_ = false;
    askedGroup_.reset();
    setVisible(isFollowing());
    turnTo(0);
}

void JourneyPanel::turnTo(int64_t position) {
    position_ = position;
    for (const cluster::RecordRange& range : records_) {
        if (position >= 0 && position < range.to - range.from) {
            wanted_ = {range.partition, range.from + position, range.from + position + 1, range.epoch};
        }
        position -= range.to - range.from;
    }
    place_->setText(tr("%L1 of %L2").arg(position_ + 1).arg(count()));
    for (QWidget* part : std::initializer_list<QWidget*>{previous_, place_, next_}) {
        part->setVisible(count() > 1);
    }
    forget();
    proceed();
}

// Among the records of one finding, the picture stays until the next one is there, so that nothing jumps.
void JourneyPanel::forget() {
    tracing_.cancel();
    reading_.cancel();
    askedWith_.reset();
    map_.reset();
    record_.reset();
    play_->setEnabled(false);
    title_->setText(tr("The journey of %1, offset %2")
                        .arg(Format::name(wanted_.partition), Format::number(wanted_.from)));
    content_->clear();
    if (!hasArrived_) {
        summary_->clear();
        story_->hide();
    }
}

void JourneyPanel::proceed() {
    if (!isFollowing() || tracing_.isBusy() || askedWith_ == viewer_.view().applications) {
        return;
    }
    askedWith_ = viewer_.view().applications;
    schemas_.follow();
    tracing_.ask({trace::Follow{{{wanted_.partition, wanted_.from}}, askedGroup_}},
                 [this](const Result<doctor::Answer>& answer) {
                     take(answer ? withShortMembers(answer->journeys) : std::vector<trace::Journey>());
                     if (!answer) {
                         summary_->setText(Format::error(answer.error()));
                     }
                     if (!std::exchange(hasArrived_, true)) {
                         const std::vector<trace::Step> none;
                         const auto& steps = map_ ? map_->journey.steps : none;
                         const auto written =
                             std::ranges::find(steps, trace::StepType::Written, &trace::Step::type);
                         Q_EMIT arrived(written != steps.end() ? written->client : cluster::noClient);
                     }
                     proceed();
                 });
}

void JourneyPanel::take(const std::vector<trace::Journey>& journeys) {
    auto found = std::ranges::find(journeys, wanted_.epoch, &trace::Journey::epoch);
    if (found == journeys.end() && !journeys.empty() &&
        (wanted_.epoch == noEpoch || journeys.back().epoch == noEpoch)) {
        found = journeys.end() - 1;
    }
    story_->setVisible(found != journeys.end());
    if (found == journeys.end()) {
        map_.reset();
        play_->setEnabled(false);
        summary_->setText(tr("The trace knows nothing of this record."));
        summary_->setTone(Tone::Muted);
        return;
    }
    // From now on it is this record, even if its offset is given to another.
    wanted_.epoch = found->epoch != noEpoch ? found->epoch : wanted_.epoch;
    const Offset offset = wanted_.from;
    otherLine_->setVisible(journeys.size() > 1 || found->copyOf);
    if (found + 1 != journeys.end()) {
        relative_ = {wanted_.partition, offset, offset + 1, (found + 1)->epoch};
        other_->setText(tr("Offset %1 was later given to another record.").arg(Format::number(offset)));
    } else if (found->copyOf) {
        relative_ = {wanted_.partition, *found->copyOf, *found->copyOf + 1};
        other_->setText(tr("Its first copy is at offset %1.").arg(Format::number(*found->copyOf)));
    } else if (found != journeys.begin()) {
        relative_ = {wanted_.partition, offset, offset + 1, (found - 1)->epoch};
        other_->setText(tr("Another record had offset %1 before it.").arg(Format::number(offset)));
    }
    if (!map_ || map_->journey != *found) {
        map_.emplace(*found);
        summary_->setText(Format::phrase(found->summary));
        summary_->setTone(toneOfFate(found->fate));
        lanes_->present(*map_, viewer_.events());
        lanes_->setVisible(!found->steps.empty());
        steps_->present(found->steps);
        play_->setEnabled(!found->steps.empty());
        std::vector<NodeId> brokers;
        for (const JourneyParty& party : map_->parties) {
            if (party.broker != noNode && viewer_.view().node(party.broker) != nullptr) {
                brokers.push_back(party.broker);
            }
        }
        readContent(std::move(brokers));
    }
    presentQuestion();
}

void JourneyPanel::presentQuestion() {
    question_->setVisible(map_ && !viewer_.view().groups.empty());
    if (!map_ || viewer_.view().groups.empty() || group_->view()->isVisible()) {
        return;
    }
    const std::vector<trace::GroupFate>& fates = map_->journey.groups;
    QStringList names;
    groups_.clear();
    for (const cluster::GroupView& group : viewer_.view().groups) {
        groups_.push_back(group.id);
        names << Format::text(group.id);
    }
    // Unless the user has asked about one, the first that went without the record.
    const auto telling = std::ranges::min_element(fates, {}, &trace::GroupFate::fetched);
    const std::string asked = askedGroup_.value_or(telling != fates.end() ? telling->group : "");
    const auto fate = std::ranges::find(fates, asked, &trace::GroupFate::group);
    group_->offer(names);
    const QSignalBlocker quiet(group_);
    group_->setCurrentIndex(static_cast<int>(std::ranges::find(groups_, asked) - groups_.begin()));
    answer_->setText(fate != fates.end() ? Format::phrase(fate->answer) : QString());
    answer_->setVisible(fate != fates.end() || askedGroup_);
}

void JourneyPanel::readContent(std::vector<NodeId> brokers) {
    static constexpr size_t previewBytes = 400;
    if (brokers.empty()) {
        record_.reset();
        content_->setFont(sans(12));
        content_->setText(tr("No replica has this record any more, so its key and value are unknown."));
        return;
    }
    const NodeId broker = brokers.front();
    brokers.erase(brokers.begin());
    reading_.read(
        broker,
        [wanted = wanted_](inspect::Logs& logs) {
            return inspect::readRecords(logs, {wanted.partition, wanted.from, wanted.to},
                                        {.maxRecords = 1, .maxBytes = previewBytes});
        },
        [this, brokers](const Result<inspect::RecordPage>& page) {
            // A replica may hold another record at that offset, from another epoch.
            if (page && !page->records.empty() && page->records.front().offset == wanted_.from &&
                (wanted_.epoch == noEpoch || page->records.front().epoch == wanted_.epoch)) {
                record_ = page->records.front();
                presentContent();
            } else {
                readContent(brokers);
            }
        });
}

void JourneyPanel::presentContent() {
    const auto preview = [this](const std::optional<Bytes>& bytes) {
        return bytes ? Format::content(schemas_.catalog().readable(*bytes, wanted_.partition.topic))
                     : QString("null");
    };
    if (record_) {
        content_->setFont(mono(12));
        content_->setText(record_->isData()
                              ? tr("key %1 · value %2").arg(preview(record_->key), preview(record_->value))
                              : tr("a transaction’s marker"));
    }
}

} // namespace vitrine::ui
