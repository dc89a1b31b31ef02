#include "ui/applications/client_list.h"

#include "ui/applications/client_text.h"

namespace vitrine::ui {
namespace {

struct ClientFace {
    QString title;
    Status verdict;
    /// Empty under a process's heading, if the library is unknown too.
    QString origin;
    QString activity;
    bool marked = false;
};

void paintClientTitle(Shapes& painter, QRectF line, const ClientFace& face, const QFont& font, Tone tone,
                      bool withVerdict) {
    painter.dot({line.left() + 4.5, line.center().y()}, 4.5, colorOf(face.verdict.tone));
    line.adjust(18, 0, 0, 0);
    if (withVerdict) {
        const double taken = painter.text(line, face.verdict.text, sans(12, QFont::Medium),
                                          colorOf(face.verdict.tone), Qt::AlignRight);
        line.adjust(0, 0, -taken - 8, 0);
    }
    painter.name(line, face.title, font, colorOf(tone));
}

void paintClientCard(Shapes& painter, const QRectF& card, const ClientFace& face) {
    painter.box(card, 9, colors().card, face.marked ? QPen(colors().accent, 1.5) : QPen(colors().border, 1));
    const QRectF line(card.left() + 12, card.top() + 9, card.width() - 24, 20);
    paintClientTitle(painter, line, face, sans(14, QFont::DemiBold), Tone::Plain, true);
    painter.text(line.translated(0, 21), face.origin, sans(12), colors().muted);
    painter.text(line.translated(0, 39), face.activity, sans(12), colors().text);
}

void paintClientLine(Shapes& painter, const QRectF& rect, const ClientFace& face) {
    if (face.marked) {
        painter.box(rect.adjusted(0, 1, 0, -1), 6, colors().selected);
    }
    paintClientTitle(painter, rect.adjusted(13, 0, -12, 0), face, sans(13),
                     face.marked ? Tone::Plain : Tone::Muted, face.verdict.tone != Tone::Good);
}

/// Names the process of a client. Clients whose process is unknown each stand alone.
std::pair<int64_t, int64_t> processOf(const cluster::Client& client) {
    return client.process.kind == cluster::ClientProcess::Kind::Users
               ? std::pair(client.process.pid, client.process.startTicks)
               : std::pair(int64_t{0}, int64_t{raw(client.key)});
}

} // namespace

ClientList::ClientList() : Table("clients", tr("Clients"), 28) {
    setSelectionMode(NoSelection);
    addColumn({}, [this](const ClientRow& row) { return cellOf(row); });
    keyOf = [](const ClientRow& row) {
        return RowKey{row.kind == ClientRow::Kind::Process ? "process" : row.caption.toStdString(),
                      row.client != nullptr ? raw(row.client->key) : 0};
    };
    onChosen = [this](const ClientRow& row) {
        if (row.kind != ClientRow::Kind::Caption) {
            Q_EMIT chosen(row.client != nullptr ? row.client->key : cluster::noClient);
        }
    };
}

void ClientList::present(const ViewPtr& view, cluster::ClientKey marked, bool isExamining) {
    isExamining_ = isExamining;
    if (std::exchange(marked_, marked) != marked) {
        viewport()->update();
    }
    // Views come ten times a second, but the clients in them are renewed only twice.
    if (listed_ && listed_->applications == view->applications && listed_->faults == view->faults &&
        listed_->workload.apps == view->workload.apps) {
        return;
    }
    listed_ = view;
    setRows(rowsOf(view), rowAt(0) > 0 ? Scrolling::WithTopRow : Scrolling::Stays);
    for (int index = 0; const ClientRow& row : rows()) {
        setRowHeight(index++, heightOf(row));
    }
}

std::vector<ClientRow> ClientList::rowsOf(const ViewPtr& view) {
    using Kind = ClientRow::Kind;
    const cluster::Applications& applications = applicationsOf(*view);
    std::vector<ClientRow> rows{{.kind = Kind::Overview, .view = view}};
    std::map<cluster::ClientKey, std::array<int, 3>> findings;
    // A program that crashes keeps its card, in its latest life, for as long as it has an error.
    std::set<cluster::ClientKey> harmed;
    for (const cluster::Finding& finding : applications.findings) {
        if (finding.severity == cluster::Severity::Error && !finding.clients.empty()) {
            harmed.insert(finding.clients.front());
        }
        ++rows.front().findings.at(std::to_underlying(finding.severity));
        for (const cluster::ClientKey key : finding.clients) {
            ++findings[key].at(std::to_underlying(finding.severity));
        }
    }

    // The processes keep the order in which they came, so that no card moves under the pointer.
    std::vector<std::vector<ClientRow>> processes;
    std::map<std::pair<int64_t, int64_t>, size_t> places;
    std::vector<ClientRow> builtIn;
    std::vector<ClientRow> left;
    for (const cluster::Client& client : applications.clients) {
        ClientRow row{.kind = Kind::Line, .client = &client, .view = view, .findings = findings[client.key]};
        const bool isBuiltIn = client.process.kind == cluster::ClientProcess::Kind::BuiltIn;
        const bool stays =
            isBuiltIn ? view->workload.app(client.clientId) != nullptr : harmed.contains(client.key);
        if (ClientText::hasLeft(client) && !stays) {
            left.push_back(std::move(row));

        } else if (isBuiltIn) {
            builtIn.push_back(std::move(row));
        } else {
            row.kind = Kind::Card;
            const auto [place, isNew] = places.emplace(processOf(client), processes.size());
            (isNew ? processes.emplace_back() : processes[place->second]).push_back(std::move(row));
        }
    }

    std::vector<ClientRow> yours;
    for (std::vector<ClientRow>& cards : processes) {
        if (cards.size() > 1) {
            yours.push_back({.kind = Kind::Process, .client = cards.front().client, .view = view});
        }
        for (ClientRow& card : cards) {
            card.underProcess = cards.size() > 1;
            yours.push_back(card);
        }
    }
    std::ranges::stable_sort(builtIn, {}, [](const ClientRow& row) { return row.client->clientId; });
    std::ranges::reverse(left);
    const auto addSection = [&](const QString& caption, const std::vector<ClientRow>& section) {
        if (!section.empty()) {
            rows.push_back({.caption = caption});
            rows.insert(rows.end(), section.begin(), section.end());
        }
    };
    addSection(tr("Yours"), yours);
    addSection(tr("Built in"), builtIn);
    addSection(tr("No longer connected"), left);
    return rows;
}

int ClientList::heightOf(const ClientRow& row) {
    return row.kind == ClientRow::Kind::Card ? 86 : row.kind == ClientRow::Kind::Caption ? 36 : 28;
}

Status ClientList::verdictOf(const ClientRow& row) const {
    const auto [hints, warnings, errors] = row.findings;
    if (std::ranges::any_of(row.view->faults.held, [&](const cluster::HeldRequest& held) {
            return row.client == nullptr ||
                   (row.client->connections > 0 && held.request.clientId == row.client->clientId);
        })) {
        return {tr("request held"), Tone::Accent};
    }
    Status state = row.client != nullptr ? ClientText::state(*row.view, *row.client) : Status{{}, Tone::Good};
    if (errors > 0 && state.tone != Tone::Accent) {
        return {tr("%Ln error(s)", nullptr, errors), Tone::Bad};
    }
    if (state.tone != Tone::Good || !isExamining_) {
        return state;
    }
    return warnings > 0 ? Status{tr("%Ln warning(s)", nullptr, warnings), Tone::Warning}
           : hints > 0  ? Status{tr("%Ln hint(s)", nullptr, hints), Tone::Good}
                        : Status{tr("fine"), Tone::Good};
}

Cell ClientList::cellOf(const ClientRow& row) const {
    using Kind = ClientRow::Kind;
    if (row.kind == Kind::Caption) {
        return {.text = row.caption, .paint = [caption = row.caption](Shapes& painter, const QRectF& rect) {
                    painter.text(rect.adjusted(8, 10, -8, 0), caption, captionFont(), colors().muted);
                }};
    }
    if (row.kind == Kind::Process) {
        return {.text = ClientText::program(row.client->process),
                .tone = Tone::Muted,
                .face = Cell::Face::Mono,
                .aside = ClientText::pid(row.client->process)};
    }
    ClientFace face{
        .title = tr("Overview"), .verdict = verdictOf(row), .marked = marked_ == cluster::noClient};
    if (const cluster::Client* client = row.client) {
        face.title = Wording::client(client->clientId);
        face.origin = Format::dotted({row.underProcess ? QString() : ClientText::program(client->process),
                                      ClientText::library(*client)});
        face.activity = ClientText::activity(*row.view, *client);
        face.marked = marked_ == client->key;
    }
    return {.text = Format::dotted({face.title, face.verdict.text, face.origin, face.activity}),
            .paint = [face, kind = row.kind, inner = row.underProcess](Shapes& painter, const QRectF& rect) {
                if (inner) {
                    painter.fill(QRectF(rect.left() + 8, rect.top(), 2, rect.height()), colors().border);
                }
                kind == Kind::Card ? paintClientCard(painter, rect.adjusted(inner ? 17 : 1, 4, -1, -4), face)
                                   : paintClientLine(painter, rect, face);
            }};
}

} // namespace vitrine::ui
