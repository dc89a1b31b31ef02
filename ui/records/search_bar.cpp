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
      kind_(named(
          new Choice({tr("Anywhere"), tr("In the key"), tr("Header"), tr("JSON field"), tr("Expression")}, 8),
          "filterKind", tr("Where to look"))),
      text_(named(new QLineEdit, "filter", tr("Filter"))),
      committedOnly_(
          checkBox("hideAborted", tr("Hide aborted"),
                   tr("Leaves out the records of aborted transactions, and all transactions’ markers."))),
      latestOnly_(checkBox("latestOnly", tr("Latest per key"),
                           tr("Shows only the latest value of each key in each partition, as compaction "
                              "would leave it. A tombstone removes its key."))),
      what_(row(8)) {
    partition_->setSpecialValueText(tr("All partitions"));
    partition_->setPrefix(tr("Partition "));
    partition_->setFixedWidth(132);
    offset_->setMaximumWidth(150);
    text_->setClearButtonEnabled(true);
    QHBoxLayout* where = row(8);
    where->addWidget(topic_, 1);
    for (QWidget* field : std::initializer_list<QWidget*>{partition_, start_, offset_, time_}) {
        where->addWidget(field);
    }
    // These give way on a narrow page.
    for (QWidget* field : std::initializer_list<QWidget*>{topic_, start_, offset_, time_}) {
        field->setMinimumWidth(90);
    }
    QHBoxLayout* text = row(8);
    text->addWidget(kind_);
    text->addWidget(text_, 1);
    QHBoxLayout* options = row(14);
    options->setContentsMargins(4, 0, 0, 0);
    options->addWidget(latestOnly_);
    options->addWidget(committedOnly_);
    options->addStretch();
    what_->addLayout(text, 1);
    what_->addLayout(options);
    QVBoxLayout* layout = column(8, this);
    layout->addLayout(where);
    layout->addLayout(what_);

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
    // An aborted record is nobody's latest value, unless the user then asks for it.
    connect(latestOnly_, &QCheckBox::clicked, committedOnly_, &QCheckBox::setChecked);
    connect(latestOnly_, &QCheckBox::clicked, this, &SearchBar::changed);
    fitFields();
}

void SearchBar::resizeEvent(QResizeEvent* /*event*/) {
    what_->setDirection(width() < 620 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void SearchBar::offerTopics() {
    QStringList names;
    for (const cluster::TopicView& topic : viewer_.view().topics) {
        if (viewer_.shows(topic) || topic.name == turnedTo_) {
            names << Format::text(topic.name);
        }
    }
    topic_->offer(names);
}

void SearchBar::turnTo(const Search& wanted) {
    const QSignalBlocker quiet(this);
    turnedTo_ = wanted.topic;
    offerTopics();
    topic_->setCurrentText(Format::text(wanted.topic));
    fitFields();
    partition_->setNumber(wanted.partition.value_or(-1));
    start_->setCurrentIndex(raw(wanted.start));
    wanted.start == Search::Start::AtTime ? time_->setTimestamp(wanted.at) : offset_->setNumber(wanted.at);
    const filter::Filter text = wanted.filter.value_or(filter::Filter());
    kind_->setCurrentIndex(raw(text.kind));
    text_->setText(QString::fromStdString(text.text));
    committedOnly_->setChecked(wanted.committedOnly);
    latestOnly_->setChecked(wanted.latestOnly);
}

void SearchBar::follow() {
    const QSignalBlocker quiet(this);
    offerTopics();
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
                            tr("name, or name=value"), tr("customer.city, or customer.city=Lisbon"),
                            tr("A jq expression, such as .age > 30")};
    const bool isExpression = kind_->currentIndex() == raw(filter::Filter::Kind::Expression);
    text_->setToolTip(isExpression
                          ? Format::tooltip(tr("The dot is the record’s value, as JSON. There are also $key, "
                                               "$headers, $partition, $offset and $timestamp."))
                          : QString());
    text_->setPlaceholderText(hints.at(kind_->currentIndex()));
}

Search SearchBar::search() const {
    Search search{.topic = topic_->currentText().toStdString(),
                  .start = static_cast<Search::Start>(start_->currentIndex()),
                  .committedOnly = committedOnly_->isChecked(),
                  .latestOnly = latestOnly_->isChecked()};
    search.at = search.start == Search::Start::AtOffset ? offset_->number()
                : search.start == Search::Start::AtTime ? time_->timestamp()
                                                        : 0;
    if (partition_->number() >= 0) {
        search.partition = howMany(partition_->number());
    }
    if (!text_->text().isEmpty()) {
        search.filter = {static_cast<filter::Filter::Kind>(kind_->currentIndex()),
                         text_->text().toStdString()};
    }
    return search;
}

} // namespace vitrine::ui
