#pragma once

#include "core/observe/inspect/records.h"
#include "ui/model/schema_book.h"
#include "ui/model/selector.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

class QPlainTextEdit;

namespace vitrine::ui {

/// One record's key, headers and value, always as plain text.
class RecordView : public Panel {
    Q_OBJECT

public:
    RecordView(Viewer& viewer, Selector& selector);

    void present(const TopicPartition& partition, inspect::RecordTrace trace);
    /// In place of a record.
    void say(const QString& title, const QString& text);
    const std::optional<inspect::RecordTrace>& trace() const { return trace_; }

private:
    enum Form : uint8_t { Text, Json, Hex, Batch };

    void write();
    QString inForm(const std::optional<Bytes>& bytes) const;

    const Viewer& viewer_;
    Label* title_;
    Switch* form_;
    QPlainTextEdit* content_;
    QPushButton* follow_;
    TopicPartition partition_;
    SchemaBook schemas_;
    std::optional<inspect::RecordTrace> trace_;
};

} // namespace vitrine::ui
