#pragma once

#include "ui/model/inquiry.h"
#include "ui/records/record_view.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// One record in one replica: its content, its batch's header, and how a fetch finds it.
class RecordDetail : public QWidget {
    Q_OBJECT

public:
    explicit RecordDetail(Session& session);

    void present(NodeId broker, const TopicPartition& partition, Offset offset);

private:
    static std::vector<TableRow> headerOf(const inspect::RecordTrace& trace);
    static std::vector<TableRow> wayTo(const inspect::RecordTrace& trace);

    RecordView* record_;
    Table* batch_;

    Inquiry inquiry_;
};

} // namespace vitrine::ui
