#pragma once

#include "ui/model/inquiry.h"
#include "ui/records/record_view.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// One record in one replica: its content, its batch's header, and how a fetch finds it.
class RecordDetail : public QWidget {
    Q_OBJECT

public:
    RecordDetail(Viewer& viewer, Selector& selector);

    void present(NodeId broker, const TopicPartition& partition, Offset offset);

private:
    struct Line {
        QString name;
        QString value;
        bool isRuled = false;
    };

    static std::vector<Line> headerOf(const inspect::RecordTrace& trace);
    static std::vector<Line> wayTo(const inspect::RecordTrace& trace);

    RecordView* record_;
    Table<Line>* batch_;

    Inquiry inquiry_;
};

} // namespace vitrine::ui
