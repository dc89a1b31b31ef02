#pragma once

#include "ui/model/diagnosis.h"
#include "ui/model/viewer.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

struct ClientRow {
    /// A `Process` heads the cards of its clients, if it has several. A `Line` is a client in brief.
    enum class Kind : uint8_t { Overview, Caption, Process, Card, Line };

    Kind kind = Kind::Caption;
    /// It points into `view`. Null for the overview and a caption.
    const cluster::Client* client = nullptr;
    ViewPtr view;
    QString caption;
    /// How many findings it has of each severity.
    std::array<int, 3> findings{};
    bool underProcess = false;
};

/// The clients: the user's own as cards, and below them the built-in ones and those that have left.
class ClientList : public Table<ClientRow> {
    Q_OBJECT

public:
    ClientList();

    /// `noClient` marks the overview. Unless the doctor `isExamining`, no client is called fine.
    void present(const ViewPtr& view, cluster::ClientKey marked, bool isExamining);

Q_SIGNALS:
    void chosen(vitrine::cluster::ClientKey client);

private:
    static std::vector<ClientRow> rowsOf(const ViewPtr& view);
    Status verdictOf(const ClientRow& row) const;
    static int heightOf(const ClientRow& row);
    Cell cellOf(const ClientRow& row) const;

    ViewPtr listed_;
    bool isExamining_ = true;
    cluster::ClientKey marked_ = cluster::noClient;
};

} // namespace vitrine::ui
