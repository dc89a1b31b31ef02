#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/model/session.h"
#include "ui/widgets/search_field.h"
#include "ui/widgets/table.h"

#include <QTimer>

namespace vitrine::ui {

/// All topics with their figures, to sort and to search. Choosing one opens it.
class TopicTableDialog : public Dialog {
    Q_OBJECT

public:
    /// Whether a topic opens on the page that is shown, or on the one that shows most of it.
    enum class Opens : uint8_t { Here, OnItsPage };

    TopicTableDialog(Session& session, QWidget* parent, Opens opens = Opens::OnItsPage);

private:
    struct Row {
        std::string name;
        int64_t partitions = 0;
        int64_t replicas = 0;
        int64_t records = 0;
        int64_t bytes = 0;
        double rate = 0;
        QString cleanup;
        cluster::PartitionHealth health = cluster::PartitionHealth::Healthy;
    };

    static Row rowOf(const cluster::ClusterView& view, const cluster::TopicView& topic,
                     const QString& cleanup);
    void addColumns();
    void refresh();

    Session& session_;
    SearchField* search_;
    Label* count_;
    Table<Row>* table_;
    QTimer pause_;
};

} // namespace vitrine::ui
