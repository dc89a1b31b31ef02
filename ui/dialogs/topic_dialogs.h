#pragma once

#include "ui/dialogs/dialog.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace vitrine::ui {

class CreateTopicDialog : public Dialog {
    Q_OBJECT

public:
    CreateTopicDialog(Session& session, QWidget* parent);

private:
    void create();

    Session& session_;
    QLineEdit* name_;
    QSpinBox* partitions_;
    QSpinBox* replicas_;
    QPlainTextEdit* settings_;
};

/// Stays open after sending, and says where the record went.
class SendRecordDialog : public Dialog {
    Q_OBJECT

public:
    SendRecordDialog(Session& session, QWidget* parent, const std::string& topic = {});

private:
    void fitPartitions();
    void send();

    Session& session_;
    QComboBox* topic_;
    QSpinBox* partition_;
    QLineEdit* key_;
    QPlainTextEdit* value_;
};

class DeleteTopicDialog : public Dialog {
    Q_OBJECT

public:
    DeleteTopicDialog(Session& session, QWidget* parent, const std::string& topic);
};

/// What a page shows in place of topics, with the two ways to get some.
class NoTopics : public EmptyState {
    Q_OBJECT

public:
    explicit NoTopics(Session& session);
};

} // namespace vitrine::ui
