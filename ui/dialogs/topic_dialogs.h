#pragma once

#include "ui/dialogs/settings_dialog.h"
#include "ui/model/session.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// How many partitions a load needs, from what one partition and one consumer can do.
class SizingHelper : public QWidget {
    Q_OBJECT

public:
    struct Load {
        int64_t recordsPerSecond = 0;
        int64_t recordBytes = 0;
        int64_t recordsPerConsumer = 1;
        int64_t consumers = 1;
    };

    /// A cautious figure for one partition on production hardware.
    static constexpr int64_t bytesPerPartition = 10'000'000;
    static int64_t partitionsFor(const Load& load);

    /// It starts folded, and sets `partitions` as its figures change.
    explicit SizingHelper(NumberField& partitions);
};

class CreateTopicDialog : public SettingsDialog {
    Q_OBJECT

public:
    CreateTopicDialog(Session& session, QWidget* parent);

private:
    void create();

    Session& session_;
    QLineEdit* name_;
    NumberField* partitions_;
    NumberField* replicas_;
};

class GrowTopicDialog : public Dialog {
    Q_OBJECT

public:
    GrowTopicDialog(Performer& performer, QWidget* parent, const cluster::TopicView& topic);
};

class ReassignDialog : public Dialog {
    Q_OBJECT

public:
    ReassignDialog(Performer& performer, QWidget* parent, const TopicPartition& partition);
};

/// Which partition gets a key, by each of the two common partitioners.
class KeyDialog : public Dialog {
    Q_OBJECT

public:
    KeyDialog(QWidget* parent, const cluster::TopicView& topic);
};

/// What a page shows in place of topics, with the two ways to get some.
class NoTopics : public EmptyState {
    Q_OBJECT

public:
    explicit NoTopics(Session& session);
};

} // namespace vitrine::ui
