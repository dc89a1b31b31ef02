#include "ui/records/search_bar.h"

#include "ui/model/format.h"

namespace vitrine::ui {

SearchBar::SearchBar(Viewer& viewer, Selector& selector)
    : viewer_(viewer), selector_(selector), topic_(named(new Choice({}, 18), "topic", tr("Topic"))),
      partition_(named(new NumberField(-1, -1, -1), "partition", tr("Partition"))),
      start_(named(
          new Choice(
              {tr("Newest, and follow"), tr("From the oldest"), tr("From an offset"), tr("From a time")}, 14),
          "from", tr("Where to start"))),
      offset_(named(new NumberField(0, NumberField::largest, 0), "offset", tr("Offset"))),
      time_(named(new TimeField(0), "time", tr("Time"))),
      kind_(named(new Choice({tr("Anywhere"), tr("In the key"), tr("Header"), tr("JSON field")}, 8),
                  "filterKind", tr("Where to look"))),
      text_(named(new QLineEdit, "filter", tr("Filter"))),
      committedOnly_(
          checkBox("hideAborted", tr("Hide aborted"),
                   tr("Leaves out the records of aborted transactions, and all transactions’ markers."))) {
    partition_->setSpecialValueText(tr("All partitions"));
    partition_->setPrefix(tr("Partition "));
    partition_->setFixedWidth(140);
    offset_->setFixedWidth(150);
    text_->setClearButtonEnabled(true);
    QHBoxLayout* where = row(8);
    where->addWidget(topic_, 1);
    for (QWidget* field : std::initializer_list<QWidget*>{partition_, start_, offset_, time_}) {
        where->addWidget(field);
    }
    QHBoxLayout* what = row(8);
    what->addWidget(kind_);
    what->addWidget(text_, 1);
    what->addWidget(committedOnly_);
    QVBoxLayout* layout = column(8, this);
    layout->addLayout(where);
    layout->addLayout(what);

    connect(start_, &Choice::currentIndexChanged, this,
            [this] { time_->setTimestamp(viewer_.view().time - 60'000); });
    for (const Choice* choice : {topic_, start_, kind_}) {
        connect(choice, &Choice::currentIndexChanged, this, &SearchBar::fitFields);
        connect(choice, &Choice::currentIndexChanged, this, &SearchBar::changed);
    }
    connect(partition_, &NumberField::valueChanged, this, &SearchBar::changed);
    connect(offset_, &NumberField::valueChanged, this, &SearchBar::changed);
    connect(time_, &TimeField::dateTimeChanged, this, &SearchBar::changed);
    connect(text_, &QLineEdit::textChanged, this, &SearchBar::changed);
    connect(committedOnly_, &QCheckBox::toggled, this, &SearchBar::changed);
    fitFields();
}

void SearchBar::follow() {
    const QSignalBlocker quiet(this);
    QStringList names;
    for (const cluster::TopicView& topic : viewer_.view().topics) {
        if (viewer_.shows(topic)) {
            names << Format::text(topic.name);
        }
    }
    topic_->offer(names);
    const bool isNew = std::exchange(followed_, selector_.selection()) != selector_.selection();
    const auto* topic = std::get_if<TopicName>(&followed_);
    const auto* partition = std::get_if<TopicPartition>(&followed_);
    if (isNew && (topic != nullptr || partition != nullptr)) {
        topic_->setCurrentText(Format::text(topic != nullptr ? topic->name : partition->topic));
        fitFields();
        partition_->setNumber(topic != nullptr ? -1 : partition->partition);
    }
    fitFields();
}

void SearchBar::fitFields() {
    const cluster::TopicView* topic = viewer_.view().topic(topic_->currentText().toStdString());
    if (const double last = topic == nullptr ? -1 : howMany(topic->partitions) - 1;
        last != partition_->maximum()) {
        partition_->setMaximum(last);
    }
    offset_->setVisible(start_->currentIndex() == raw(Search::Start::AtOffset));
    time_->setVisible(start_->currentIndex() == raw(Search::Start::AtTime));
    const QStringList hints{tr("Text in the key, the value or a header"), tr("Text in the key"),
                            tr("name, or name=value"), tr("customer.city, or customer.city=Lisbon")};
    text_->setPlaceholderText(hints.at(kind_->currentIndex()));
}

Search SearchBar::search() const {
    Search search{.topic = topic_->currentText().toStdString(),
                  .start = static_cast<Search::Start>(start_->currentIndex()),
                  .committedOnly = committedOnly_->isChecked()};
    search.at = search.start == Search::Start::AtOffset ? offset_->number()
                : search.start == Search::Start::AtTime ? time_->timestamp()
                                                        : 0;
    if (partition_->number() >= 0) {
        search.partition = howMany(partition_->number());
    }
    if (!text_->text().isEmpty()) {
        search.filter = {static_cast<inspect::Filter::Kind>(kind_->currentIndex()),
                         text_->text().toStdString()};
    }
    return search;
}

} // namespace vitrine::ui
