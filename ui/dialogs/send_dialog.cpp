#include "ui/dialogs/send_dialog.h"

#include "ui/dialogs/settings_text.h"
#include "ui/model/format.h"

namespace vitrine::ui {

Choice* topicChoice(const cluster::ClusterView& view, const std::string& topic) {
    auto* choice = new Choice;
    for (const cluster::TopicView& candidate : view.topics) {
        if (!candidate.internal) {
            choice->addItem(Format::text(candidate.name));
        }
    }
    choice->setCurrentText(Format::text(topic));
    return choice;
}

SendRecordDialog::SendRecordDialog(Session& session, QWidget* parent, const std::string& topic,
                                   std::optional<inspect::StoredRecord> original)
    : Dialog(parent, "sendRecordDialog", original ? tr("Send it again") : tr("Send a record"),
             tr("Records with the same key go to one partition, and keep their order.")),
      session_(session),
      topic_(topicChoice(session.viewer.view(),
                         original ? originOf(session.viewer.view(), topic, *original) : topic)),
      partition_(new NumberField(-1, -1, -1)), key_(new QLineEdit), value_(codeField(90)),
      headers_(codeField(56, "trace-id=42")),
      tombstone_(checkBox("tombstone", tr("Send no value (a tombstone)"),
                          tr("In a compacted topic, it deletes the key’s earlier records."))),
      original_(std::move(original)), subject_(new Choice), schemas_(session.viewer) {
    partition_->setSpecialValueText(tr("Chosen by the key"));
    fitPartitions();
    connect(topic_, &QComboBox::currentIndexChanged, this, &SendRecordDialog::fitPartitions);
    key_->setFont(mono(12));
    key_->setPlaceholderText(tr("none"));
    QBoxLayout* line = addLine();
    addField(line, "topic", tr("Topic"), topic_);
    addField(line, "partition", tr("Partition"), partition_);
    line = addLine();
    addField(line, "key", tr("Key"), key_);
    addField(line, "subject", tr("Send the value as"), subject_);
    connect(&schemas_, &SchemaBook::changed, this, &SendRecordDialog::offerSubjects);
    connect(topic_, &QComboBox::currentIndexChanged, this, &SendRecordDialog::offerSubjects);
    schemas_.follow();
    offerSubjects();
    addField(addLine(), "value", tr("Value"), value_);
    body().addWidget(tombstone_);
    connect(tombstone_, &QCheckBox::toggled, value_, &QWidget::setDisabled);
    connect(tombstone_, &QCheckBox::toggled, subject_, &QWidget::setDisabled);
    addField(addLine(), "headers", tr("Headers, one a line (optional)"), headers_);
    if (original_) {
        fill(*original_);
    }
    offerClose();
    follow_ = addButton("followRecord", tr("Follow this record"), Look::Normal);
    follow_->hide();
    connect(follow_, &QPushButton::clicked, this, [this] {
        accept();
        session_.selector.follow(written_.first, written_.second);
    });
    connect(addMainButton("send", tr("Send")), &QPushButton::clicked, this, &SendRecordDialog::send);
    warnIfReadOnly(session.performer);
    key_->setFocus();
}

// By Spring's or Connect's header, by the built-in application that gave up on it, or else by the topic's
// name.
std::string SendRecordDialog::originOf(const cluster::ClusterView& view, const std::string& topic,
                                       const inspect::StoredRecord& record) {
    for (const auto& [name, value] : record.headers) {
        if (value && (name == "kafka_dlt-original-topic" || name == "kafka_original-topic" ||
                      name == "__connect.errors.topic")) {
            return *value;
        }
    }
    for (const workload::AppReport& app : view.workload.apps) {
        if (app.spec.setting("dead.letter.topic") == topic) {
            return app.spec.setting("topic");
        }
    }
    const std::string stem = topic.substr(0, topic.find_last_of(".-_"));
    return cluster::isDeadLetterTopic(view.workload, topic) && view.topic(stem) != nullptr ? stem : topic;
}

void SendRecordDialog::fill(inspect::StoredRecord& original) {
    // With them, the ledger would count a duplicate, and poison would fail again.
    std::erase_if(original.headers, [](const auto& header) { return header.first.starts_with("vitrine."); });
    key_->setText(original.key ? Format::content(*original.key) : QString());
    value_->setPlainText(original.value ? QString::fromStdString(*original.value) : QString());
    tombstone_->setChecked(!original.value);
    QStringList lines;
    for (const auto& [name, value] : original.headers) {
        lines << Format::text(name) + '=' + Format::content(value.value_or(""));
    }
    headers_->setPlainText(lines.join('\n'));
}

void SendRecordDialog::offerSubjects() {
    subject_->clear();
    subject_->addItem(tr("Text"));
    for (const std::string& subject : session_.viewer.capabilities().changesSchemas
                                          ? schemas_.catalog().subjects()
                                          : std::vector<std::string>()) {
        subject_->addItem(tr("Avro: %1").arg(Format::text(subject)), QString::fromStdString(subject));
    }
    subject_->setCurrentIndex(original_ ? 0
                                        : std::max(subject_->findData(topic_->currentText() + "-value"), 0));
}

void SendRecordDialog::fitPartitions() {
    const cluster::TopicView* topic = session_.viewer.view().topic(topic_->currentText().toStdString());
    partition_->setMaximum(topic == nullptr ? -1 : howMany(topic->partitions) - 1);
}

void SendRecordDialog::send() {
    const auto headers = parsePairs(headers_->toPlainText());
    if (!headers) {
        say(headers.error(), Tone::Bad);
        return;
    }
    cluster::actions::SendRecord action{.topic = topic_->currentText().toStdString(),
                                        .value = value_->toPlainText().toStdString(),
                                        .headers = {headers->begin(), headers->end()},
                                        .subject = subject_->currentData().toString().toStdString()};
    if (partition_->number() >= 0) {
        action.partition = howMany(partition_->number());
    }
    if (!key_->text().isEmpty()) {
        action.key = key_->text().toStdString();
    }
    if (original_) {
        action.key = key_->isModified() ? action.key : original_->key;
        action.value =
            value_->document()->isModified() || !original_->value ? action.value : original_->value;
        action.headers = headers_->document()->isModified() ? action.headers : original_->headers;
    }
    if (tombstone_->isChecked()) {
        action.value.reset();
        action.subject.clear();
    }
    submit(session_.performer, action, [this](const cluster::Outcome& outcome) {
        if (outcome.written) {
            const auto& [partition, offset] = *outcome.written;
            say(tr("Written to %1 at offset %2.").arg(Format::name(partition), Format::number(offset)),
                Tone::Good);
            written_ = *outcome.written;
            follow_->setVisible(session_.viewer.capabilities().showsClients);
            original_ ? void() : session_.selector.select(partition);
        } else {
            // A lesson has taken it as the learner's turn, and shows where it went.
            accept();
        }
    });
}

} // namespace vitrine::ui
