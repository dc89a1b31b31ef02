#include "ui/dialogs/topic_dialogs.h"

#include "ui/model/format.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace vitrine::ui {
namespace {

QPlainTextEdit* codeField(int height, const QString& example) {
    auto* field = new QPlainTextEdit;
    field->setFont(mono(12));
    field->setMaximumHeight(height);
    field->setTabChangesFocus(true);
    field->setPlaceholderText(example);
    return field;
}

} // namespace

CreateTopicDialog::CreateTopicDialog(Session& session, QWidget* parent)
    : Dialog(parent, "createTopicDialog", tr("Create a topic"),
             tr("Each partition is a log of its own, copied to as many brokers as you say.")),
      session_(session), name_(new QLineEdit), partitions_(new QSpinBox), replicas_(new QSpinBox),
      settings_(codeField(72, "retention.ms=3600000")) {
    constexpr int maxPartitions = 10'000;
    const int brokers = howMany(std::ranges::count_if(session.view().nodes, &cluster::NodeView::serving));
    name_->setPlaceholderText(tr("Letters, digits, dots, dashes and underscores"));
    partitions_->setRange(1, maxPartitions);
    partitions_->setValue(3);
    replicas_->setRange(1,
                        std::max(1, howMany(std::ranges::count_if(session.view().nodes, [](const auto& node) {
                                     return node.broker.has_value();
                                 }))));
    replicas_->setValue(std::min(3, brokers));

    addField(addLine(), "name", tr("Name"), name_);
    QBoxLayout* line = addLine();
    addField(line, "partitions", tr("Partitions"), partitions_);
    addField(line, "replicas", tr("Replication factor"), replicas_);
    addField(addLine(), "settings", tr("Settings, one a line (optional)"), settings_);
    connect(addMainButton("create", tr("Create")), &QPushButton::clicked, this, &CreateTopicDialog::create);
    name_->setFocus();
}

void CreateTopicDialog::create() {
    cluster::actions::CreateTopic action{.name = name_->text().trimmed().toStdString(),
                                         .partitions = partitions_->value(),
                                         .replicationFactor = static_cast<int16_t>(replicas_->value())};
    for (const QString& line : settings_->toPlainText().split('\n')) {
        if (line.contains('=')) {
            action.configs[line.section('=', 0, 0).trimmed().toStdString()] =
                line.section('=', 1).trimmed().toStdString();
        } else if (!line.trimmed().isEmpty()) {
            say(tr("“%1” is not a setting. Write it as name=value.").arg(Format::text(line.toStdString())),
                Tone::Bad);
            return;
        }
    }
    submit(session_, action, [this, name = action.name](const cluster::Outcome&) {
        session_.select(TopicName{name});
        accept();
    });
}

SendRecordDialog::SendRecordDialog(Session& session, QWidget* parent, const std::string& topic)
    : Dialog(parent, "sendRecordDialog", tr("Send a record"),
             tr("Records with the same key go to one partition, and keep their order.")),
      session_(session), topic_(new QComboBox), partition_(new QSpinBox), key_(new QLineEdit),
      value_(codeField(110, {})) {
    for (const cluster::TopicView& candidate : session.view().topics) {
        if (!candidate.internal) {
            topic_->addItem(Format::text(candidate.name));
        }
    }
    topic_->setCurrentText(Format::text(topic));
    partition_->setSpecialValueText(tr("Chosen by the key"));
    partition_->setMinimum(-1);
    partition_->setValue(-1);
    fitPartitions();
    connect(topic_, &QComboBox::currentIndexChanged, this, &SendRecordDialog::fitPartitions);
    key_->setFont(mono(12));
    key_->setPlaceholderText(tr("none"));

    QBoxLayout* line = addLine();
    addField(line, "topic", tr("Topic"), topic_);
    addField(line, "partition", tr("Partition"), partition_);
    addField(addLine(), "key", tr("Key"), key_);
    addField(addLine(), "value", tr("Value"), value_);
    cancelButton().setText(tr("Close"));
    cancelButton().setAccessibleName(tr("Close"));
    connect(addMainButton("send", tr("Send")), &QPushButton::clicked, this, &SendRecordDialog::send);
    key_->setFocus();
}

void SendRecordDialog::fitPartitions() {
    const cluster::TopicView* topic = session_.view().topic(topic_->currentText().toStdString());
    partition_->setMaximum(topic == nullptr ? -1 : howMany(topic->partitions) - 1);
}

void SendRecordDialog::send() {
    cluster::actions::SendRecord action{.topic = topic_->currentText().toStdString(),
                                        .value = value_->toPlainText().toStdString()};
    if (partition_->value() >= 0) {
        action.partition = partition_->value();
    }
    if (!key_->text().isEmpty()) {
        action.key = key_->text().toStdString();
    }
    submit(session_, action, [this](const cluster::Outcome& outcome) {
        if (outcome.written) {
            const auto& [partition, offset] = *outcome.written;
            say(tr("Written to %1 at offset %2.").arg(Format::name(partition), Format::number(offset)),
                Tone::Good);
            session_.select(partition);
        }
    });
}

DeleteTopicDialog::DeleteTopicDialog(Session& session, QWidget* parent, const std::string& topic)
    : Dialog(parent, "deleteTopicDialog", tr("Delete %1?").arg(Format::text(topic)),
             tr("Its records, and the offsets that groups have committed for it, are deleted for good.")) {
    connect(addButton("delete", tr("Delete"), Look::Danger), &QPushButton::clicked, this,
            [this, &session, topic] {
                session.perform(cluster::actions::DeleteTopic{topic});
                accept();
            });
}

NoTopics::NoTopics(Session& session)
    : EmptyState(tr("No topics yet"), tr("Point a Kafka client at the address above, or begin here.")) {
    setObjectName("noTopics");
    connect(add("createFirstTopic", tr("Create a topic"), Look::Primary), &QPushButton::clicked, this,
            [this, &session] { (new CreateTopicDialog(session, this))->open(); });
    connect(add("startDemo", tr("Start the demo shop")), &QPushButton::clicked, this,
            [&session] { session.perform(cluster::actions::StartDemo{}); });
}

} // namespace vitrine::ui
