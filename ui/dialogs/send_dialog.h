#pragma once

#include "core/observe/inspect/records.h"
#include "ui/dialogs/dialog.h"
#include "ui/model/schema_book.h"
#include "ui/model/session.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// The users' topics, with `topic` chosen.
Choice* topicChoice(const cluster::ClusterView& view, const std::string& topic);

/// Stays open after sending, and says where the record went.
class SendRecordDialog : public Dialog {
    Q_OBJECT

public:
    /// With an `original` from `topic`, it sends that again: to where it came from if that is a dead-letter
    /// topic, and byte for byte in the fields that are left as they are.
    SendRecordDialog(Session& session, QWidget* parent, const std::string& topic = {},
                     std::optional<inspect::StoredRecord> original = {});

private:
    static std::string originOf(const cluster::ClusterView& view, const std::string& topic,
                                const inspect::StoredRecord& record);
    void fill(inspect::StoredRecord& original);
    void fitPartitions();
    void offerSubjects();
    void send();

    Session& session_;
    Choice* topic_;
    NumberField* partition_;
    QLineEdit* key_;
    QPlainTextEdit* value_;
    QPlainTextEdit* headers_;
    QCheckBox* tombstone_;
    std::optional<inspect::StoredRecord> original_;
    Choice* subject_;
    SchemaBook schemas_;
    QPushButton* follow_ = nullptr;
    std::pair<TopicPartition, Offset> written_;
};

} // namespace vitrine::ui
