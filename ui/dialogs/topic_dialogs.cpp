#include "ui/dialogs/topic_dialogs.h"

#include "core/base/text.h"
#include "core/kafka/client/partitioner.h"
#include "core/kafka/metadata/config.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/settings/settings_table.h"

namespace vitrine::ui {

namespace {

constexpr int64_t mostPartitions = 10'000;

int64_t dividedUp(int64_t whole, int64_t part) {
    return (whole + part - 1) / part;
}

} // namespace

int64_t SizingHelper::partitionsFor(const Load& load) {
    return std::max({dividedUp(load.recordsPerSecond * load.recordBytes, bytesPerPartition),
                     dividedUp(load.recordsPerSecond, load.recordsPerConsumer), load.consumers});
}

SizingHelper::SizingHelper(NumberField& partitions) {
    QCheckBox* unfold = checkBox("sizing", tr("Calculate the partitions from the expected load"), {});
    auto* rate = new NumberField(1, 100'000'000, 5000);
    auto* bytes = new NumberField(1, 100'000'000, 1000);
    auto* pace = new NumberField(1, 100'000'000, 1000);
    auto* consumers = new NumberField(1, mostPartitions, 3);
    Label* verdict = named(Label::paragraph(), "verdict", tr("Result"));
    verdict->setFixedHeight(56);
    auto* form = new QWidget;
    QVBoxLayout* lines = column(8, form);
    QHBoxLayout* first = row(12);
    QHBoxLayout* second = row(12);
    lines->addLayout(first);
    lines->addLayout(second);
    lines->addWidget(verdict);
    Dialog::addField(first, "rate", tr("Records a second, at the peak"), rate);
    Dialog::addField(first, "bytes", tr("Bytes in a record"), bytes);
    Dialog::addField(second, "pace", tr("Records a second for one consumer"), pace);
    Dialog::addField(second, "consumers", tr("Consumers in the largest group"), consumers);
    QVBoxLayout* layout = column(10, this);
    layout->addWidget(unfold);
    layout->addWidget(form);
    form->hide();

    const auto workOut = [=, &partitions] {
        const Load load{rate->number(), bytes->number(), pace->number(), consumers->number()};
        partitions.setNumber(partitionsFor(load));
        verdict->setText(tr("%Ln partition(s). The writes need %L1, at 10 MB/s each. The consumers need %L2 "
                            "to keep up, and %L3 so that none is idle.",
                            nullptr, howMany(partitionsFor(load)))
                             .arg(dividedUp(load.recordsPerSecond * load.recordBytes, bytesPerPartition))
                             .arg(dividedUp(load.recordsPerSecond, load.recordsPerConsumer))
                             .arg(load.consumers));
    };
    for (const NumberField* field : {rate, bytes, pace, consumers}) {
        connect(field, &NumberField::valueChanged, this, workOut);
    }
    connect(unfold, &QCheckBox::toggled, this, [form, workOut](bool shown) {
        form->setVisible(shown);
        shown ? workOut() : void();
    });
}

CreateTopicDialog::CreateTopicDialog(Session& session, QWidget* parent)
    : SettingsDialog(session.performer, parent, "createTopicDialog", tr("Create a topic"),
                     tr("Each partition is a log of its own, copied to as many brokers as you say.")),
      session_(session), name_(new QLineEdit), partitions_(new NumberField(1, mostPartitions, 3)),
      replicas_(new NumberField(1,
                                std::max<int64_t>(1, std::ranges::count_if(session.viewer.view().nodes,
                                                                           [](const auto& node) {
                                                                               return node.broker.has_value();
                                                                           })),
                                std::min<int64_t>(3, std::ranges::count_if(session.viewer.view().nodes,
                                                                           &cluster::NodeView::serving)))) {
    name_->setPlaceholderText(tr("Letters, digits, dots, dashes and underscores"));
    QBoxLayout* line = addLine();
    addField(line, "name", tr("Name"), name_);
    line->setStretch(0, 2);
    addField(line, "partitions", tr("Partitions"), partitions_)->explain(Glossary::partition());
    addField(line, "replicas", tr("Replication factor"), replicas_)->explain(Glossary::replicationFactor());
    body().addWidget(new SizingHelper(*partitions_));
    addTable(SettingLists::ofTopic(session.viewer.view(), {}), 282);
    connect(addMainButton("create", tr("Create")), &QPushButton::clicked, this, &CreateTopicDialog::create);
    warnIfReadOnly(session.performer);
    name_->setFocus();
}

void CreateTopicDialog::create() {
    const cluster::actions::CreateTopic action{.name = name_->text().trimmed().toStdString(),
                                               .partitions = howMany(partitions_->number()),
                                               .replicationFactor = static_cast<int16_t>(replicas_->number()),
                                               .configs = table().own()};
    submitChecked(action, metadata::validateTopicConfigs(action.configs),
                  [this, name = action.name] { session_.selector.select(TopicName{name}); });
}

GrowTopicDialog::GrowTopicDialog(Performer& performer, QWidget* parent, const cluster::TopicView& topic)
    : Dialog(parent, "growTopicDialog", tr("Add partitions to %1").arg(Format::text(topic.name)),
             tr("It has %Ln partition(s), and that number can only grow. The old records stay where they "
                "are. But most keys map to another partition afterwards, so their new records may be read "
                "before their old ones.",
                nullptr, howMany(topic.partitions))) {
    const int64_t least = std::ssize(topic.partitions) + 1;
    auto* partitions = new NumberField(least, std::max(least, mostPartitions), least);
    addField(addLine(), "partitions", tr("Partitions in all"), partitions);
    body().addWidget(new SizingHelper(*partitions));
    addSubmit(performer, "grow", tr("Add them"), [partitions, name = topic.name] {
        return cluster::actions::GrowTopic{name, howMany(partitions->number())};
    });
    partitions->setFocus();
}

ReassignDialog::ReassignDialog(Performer& performer, QWidget* parent, const TopicPartition& partition)
    : Dialog(parent, "reassignDialog", tr("Reassign %1").arg(Format::name(partition)),
             tr("The new replicas copy the log, and the old ones are removed once the new ones are in sync. "
                "The first broker in the list is the preferred leader.")) {
    QStringList ids;
    for (const cluster::ReplicaView& replica : performer.viewer().view().partition(partition)->replicas) {
        ids << Format::id(replica.broker);
    }
    auto* brokers = new QLineEdit(ids.join(", "));
    addField(addLine(), "brokers", tr("Brokers, with commas between"), brokers);
    auto* throttle = new QLineEdit;
    throttle->setPlaceholderText(tr("No limit"));
    addField(addLine(), "throttle", tr("Throttle, in bytes a second"), throttle);
    connect(addMainButton("reassign", tr("Reassign")), &QPushButton::clicked, this,
            [this, &performer, brokers, throttle, partition] {
                cluster::actions::Reassign action{partition};
                const std::string text = brokers->text().toStdString();
                for (const std::string_view word : split(text, ", ")) {
                    const auto id = parseInteger(word);
                    if (!id || !std::in_range<int32_t>(*id)) {
                        say(tr("“%1” is not a broker’s number.").arg(Format::text(word)), Tone::Bad);
                        return;
                    }
                    action.replicas.push_back(NodeId{static_cast<int32_t>(*id)});
                }
                const std::string rate = throttle->text().trimmed().toStdString();
                action.throttle = parseInteger(rate);
                if (!rate.empty() && action.throttle.value_or(0) < 1) {
                    say(tr("The throttle must be a whole number above 0, or empty."), Tone::Bad);
                    return;
                }
                submit(performer, action, [this](const cluster::Outcome&) { accept(); });
            });
    brokers->setFocus();
}

KeyDialog::KeyDialog(QWidget* parent, const cluster::TopicView& topic)
    : Dialog(parent, "keyDialog", tr("Which partition gets this key?"),
             tr("The producer decides, by a hash of the key’s bytes. Java and librdkafka use different "
                "hashes by default.")) {
    auto* key = new QLineEdit;
    key->setFont(mono(12));
    auto* partitions = new NumberField(1, INT32_MAX, std::ssize(topic.partitions));
    auto* java = new Label({}, sans(17, QFont::Bold));
    auto* librdkafka = new Label({}, sans(17, QFont::Bold));
    QBoxLayout* given = addLine();
    addField(given, "key", tr("Key"), key);
    addField(given, "partitions", tr("Partitions"), partitions);
    QBoxLayout* found = addLine();
    addField(found, "java", tr("Java (murmur2)"), java);
    addField(found, "librdkafka", tr("librdkafka (CRC-32)"), librdkafka);
    const auto place = [=, this] {
        const std::string bytes = key->text().toStdString();
        const int32_t byMurmur = client::partitionForKey(bytes, howMany(partitions->number()));
        const int32_t byCrc = client::librdkafkaPartitionForKey(bytes, howMany(partitions->number()));
        java->setText(tr("Partition %1").arg(byMurmur));
        librdkafka->setText(bytes.empty() ? tr("Any partition") : tr("Partition %1").arg(byCrc));
        say(bytes.empty() ? tr("This is the empty key, which is not the same as no key. Both clients may "
                               "send a record without a key to any partition.")
            : byMurmur == byCrc ? tr("They agree on this key, by chance.")
                                : tr("They disagree. To use both clients on one topic, set "
                                     "partitioner=murmur2_random in librdkafka."),
            bytes.empty() || byMurmur == byCrc ? Tone::Accent : Tone::Warning);
    };
    connect(key, &QLineEdit::textChanged, this, place);
    connect(partitions, &NumberField::valueChanged, this, place);
    offerClose();
    place();
    key->setFocus();
}

NoTopics::NoTopics(Session& session)
    : EmptyState(tr("No topics yet"), tr("Point a Kafka client at the live cluster, or begin here.")) {
    setObjectName("noTopics");
    connect(add("createFirstTopic", tr("Create a topic"), Look::Primary), &QPushButton::clicked, this,
            [this, &session] { (new CreateTopicDialog(session, this))->open(); });
    QPushButton* demo = add("startDemo", tr("Start the demo shop"));
    connect(demo, &QPushButton::clicked, this,
            [&session] { session.performer.perform(cluster::actions::StartDemo{}); });
    connect(&session.viewer, &Viewer::jumped, demo,
            [demo, &session] { demo->setVisible(session.viewer.capabilities().runsApps); });
}

} // namespace vitrine::ui
