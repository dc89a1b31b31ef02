#include "ui/applications/client_summary.h"

#include "ui/applications/client_text.h"
#include "ui/dialogs/request_fault_dialog.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"

#include <QGridLayout>

namespace vitrine::ui {
namespace {

constexpr int tilesInARow = 5;

} // namespace

ClientSummary::ClientSummary(Session& session)
    : session_(session),
      buttons_{button({}, tr("Freeze")), button({}, tr("Kill")), button({}, tr("Fail its requests…"))},
      heading_(new PageHeading(buttons_.front())), grid_(new QGridLayout) {
    setObjectName("clientSummary");
    heading_->layout()->setSpacing(8);
    for (size_t i = 0; i < buttons_.size(); ++i) {
        if (i > 0) {
            heading_->layout()->addWidget(buttons_[i]);
        }
        // A copy, since running it may replace the offers.
        connect(buttons_[i], &QPushButton::clicked, this, [this, i] { Offer(offers_.at(i)).run(); });
    }
    QPushButton* drill = button("drill", tr("Drill…"), Look::Primary);
    drill->setToolTip(tr("Finds out whether your program loses or repeats records, on a throwaway cluster."));
    heading_->layout()->addWidget(drill);
    connect(drill, &QPushButton::clicked, this, &ClientSummary::drillWanted);
    grid_->setSpacing(8);
    for (int i = 0; i < tilesInARow; ++i) {
        grid_->setColumnStretch(i, 1);
    }
    QVBoxLayout* layout = column(10, this);
    layout->addWidget(heading_);
    layout->addLayout(grid_);
}

void ClientSummary::present(const cluster::Client& client, bool withCounts, bool isNarrow) {
    const Status state = ClientText::state(session_.viewer.view(), client);
    heading_->present(Wording::client(client.clientId), state.text, state.tone,
                      QStringList{ClientText::pid(client.process)} + ClientText::habits(client) +
                          QStringList{tr("%Ln connection(s)", nullptr, client.connections)});
    // A narrow page keeps its room for the client's name.
    std::vector<Offer> offers = offersFor(client);
    offers.resize(offers.size() - (isNarrow ? 1 : 0));
    findChild<QWidget*>("drill")->setVisible(!isNarrow);
    showOffers(std::move(offers));
    showFigures(withCounts ? figuresOf(client) : std::vector<Figure>());
}

std::vector<Offer> ClientSummary::offersFor(const cluster::Client& client) {
    using Process = cluster::ClientProcess;
    using Verb = cluster::actions::ControlClient::Verb;
    const auto signalling = [&](Verb verb) {
        return [&performer = session_.performer,
                action = cluster::actions::ControlClient{verb, client.clientId, client.process.pid}] {
            performer.perform(action);
        };
    };
    std::vector<Offer> offers;
    if (client.process.kind == Process::Kind::Users && client.process.state != Process::State::Ended) {
        offers = {
            client.process.state == Process::State::Frozen
                ? Offer{"thaw", tr("Thaw"), tr("SIGCONT: your process goes on from where it was frozen."),
                        signalling(Verb::Thaw), Look::Good}
                : Offer{"freeze", tr("Freeze"),
                        tr("SIGSTOP: your process keeps its connections, but sends nothing, as in a long "
                           "pause for garbage collection."),
                        signalling(Verb::Freeze)},
            {"kill", tr("Kill"),
             tr("SIGKILL: your process ends at once, with all its clients. It commits nothing, and does "
                "not leave its groups."),
             signalling(Verb::Kill), Look::Danger}};
    } else if (client.process.kind == Process::Kind::BuiltIn) {
        const std::vector<Offer> all = Offers(session_, this, ClientName{client.clientId}).faults;
        const bool resumes = std::ranges::count(all, "resume", &Offer::name) > 0;
        for (const char* name : {resumes ? "resume" : "hang", "crash", "start"}) {
            if (const auto found = std::ranges::find(all, name, &Offer::name);
                found != all.end() && offers.size() + 1 < buttons_.size()) {
                offers.push_back(*found);
                offers.back().explanation = found->forecast ? found->forecast().text : QString();
            }
        }
    }
    offers.push_back({"failRequests", tr("Fail its requests…"),
                      tr("Makes the brokers fail, delay, drop or hold some of its requests."),
                      [this, key = client.key] {
                          const cluster::Client* now = applicationsOf(session_.viewer.view()).client(key);
                          (new RequestFaultDialog(session_.performer, this, now))->open();
                      }});
    return offers;
}

void ClientSummary::showOffers(std::vector<Offer> offers) {
    offers_ = std::move(offers);
    for (size_t i = 0; i < buttons_.size(); ++i) {
        QPushButton* control = buttons_[i];
        control->setVisible(i < offers_.size());
        if (i >= offers_.size()) {
            continue;
        }
        const Offer& offer = offers_[i];
        control->setToolTip(Format::tooltip(offer.explanation));
        if (control->objectName() != offer.name) {
            control->setObjectName(offer.name);
            control->setText(offer.text);
            control->setAccessibleName(offer.text);
            setLook(control, offer.look);
        }
    }
}

ClientSummary::Figure ClientSummary::timeOf(const cluster::Client& client, const QString& api,
                                            const QString& caption) {
    const auto times = client.times.find(api.toStdString());
    const bool isKnown = times != client.times.end();
    return {api + "Time", caption, isKnown ? Format::micros(times->second.p99Us) : "–",
            isKnown ? Tone::Plain : Tone::Muted,
            tr("99 of 100 such requests were answered within this time, counted from their arrival at the "
               "broker.")};
}

std::vector<ClientSummary::Figure> ClientSummary::figuresOf(const cluster::Client& client) const {
    const cluster::ClusterView& view = session_.viewer.view();
    const auto count = [](const char* name, const QString& caption, int64_t value, Tone ifAny,
                          const QString& meaning) {
        return Figure{name, caption, Format::number(value), value > 0 ? ifAny : Tone::Plain, meaning};
    };
    const Figure refused = count("refused", tr("Refused"), client.refused, Tone::Bad,
                                 tr("Requests that got an error which sending them again does not cure."));
    std::vector<Figure> figures;
    if (ClientText::writes(client)) {
        Figure lost = count("lost", tr("Lost"), client.writes.lost, Tone::Bad,
                            tr("Acknowledged, but not in the log. A record is only probably lost if its "
                               "acknowledgement may not have arrived."));
        if (client.writes.probablyLost > 0) {
            lost.aside = tr("+%Ln probably", nullptr, howMany(client.writes.probablyLost));
        }
        figures = {count("acknowledged", tr("Acknowledged"), client.writes.acknowledged, Tone::Plain,
                         tr("The producer was told that these records are written.")),
                   lost,
                   count("duplicated", tr("Duplicated"), client.writes.duplicated, Tone::Bad,
                         tr("Extra copies of records, which it sent again after a reply did not arrive.")),
                   refused, timeOf(client, "produce", tr("Write p99"))};
    }
    if (ClientText::reads(client)) {
        int64_t skipped = 0;
        for (const std::string& group : client.groups) {
            const auto& reads = applicationsOf(view).reads;
            skipped += reads.contains(group) ? reads.at(group).neverFetched : 0;
        }
        const std::optional<int64_t> lag = ClientText::lag(view, client);
        figures.insert(
            figures.end(),
            {count("fetched", tr("Fetched"), client.reads.fetched, Tone::Plain,
                   tr("The offsets that brokers have sent to it. A broker cannot see what it processes.")),
             count("neverFetched", tr("Never fetched"), skipped, Tone::Bad,
                   tr("Its groups committed past these offsets, though no member fetched them.")),
             count("redelivered", tr("Fetched again"), client.reads.redelivered, Tone::Warning,
                   tr("Offsets that had been fetched before, as after a crash or a rebalance.")),
             {"lag", tr("Lag"), lag ? Format::number(*lag) : "–",
              !lag                 ? Tone::Muted
              : *lag > ordinaryLag ? Tone::Warning
                                   : Tone::Plain,
              Glossary::lag()},
             figures.empty()
                 ? refused
                 : timeOf(client,
                          client.times.contains("share-fetch") ? "share-acknowledge" : "offset-commit",
                          tr("Commit p99"))});
    }
    if (figures.empty()) {
        int64_t requests = 0;
        for (const auto& [api, times] : client.times) {
            requests += times.requests;
        }
        figures = {count("requestCount", tr("Requests"), requests, Tone::Plain, {}), refused};
    }
    return figures;
}

void ClientSummary::showFigures(const std::vector<Figure>& figures) {
    while (tiles_.size() < figures.size()) {
        const int place = howMany(tiles_);
        const Tile& tile =
            tiles_.emplace_back(new Panel, new Label({}, sans(12), Tone::Muted),
                                new Label({}, sans(21, QFont::Bold)), new Label({}, sans(11), Tone::Warning));
        tile.panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tile.aside->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* line = row(6);
        line->addWidget(tile.value);
        line->addWidget(tile.aside, 1);
        tile.panel->body().setContentsMargins(14, 10, 6, 8);
        tile.panel->body().setSpacing(2);
        tile.panel->body().addWidget(tile.caption);
        tile.panel->body().addLayout(line);
        grid_->addWidget(tile.panel, place / tilesInARow, place % tilesInARow);
    }
    for (size_t i = 0; i < tiles_.size(); ++i) {
        const Tile& tile = tiles_[i];
        tile.panel->setVisible(i < figures.size());
        if (i < figures.size()) {
            const Figure& figure = figures[i];
            tile.panel->setAccessibleName(figure.caption);
            tile.caption->setText(figure.caption);
            tile.caption->explain(figure.meaning);
            tile.value->setObjectName(figure.name);
            tile.value->setText(figure.value);
            tile.value->setTone(figure.tone);
            tile.value->explain(figure.meaning);
            tile.aside->setText(figure.aside);
        }
    }
}

} // namespace vitrine::ui
