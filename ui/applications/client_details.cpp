#include "ui/applications/client_details.h"

#include "core/observe/doctor/query.h"
#include "ui/applications/client_text.h"

#include <ranges>

namespace vitrine::ui {

using clients::RequestLine;

ClientDetails::ClientDetails(Viewer& viewer)
    : viewer_(viewer), sides_(row(10, this)),
      onlyErrors_(checkBox("onlyErrors", tr("Only errors"), tr("The requests that a broker refused."))),
      requests_(new Table<RequestLine>("requests", tr("Recent requests"), 23)), shown_(new Switch(true)),
      facts_(new Table<Fact>("clientFacts", tr("Settings, latencies or errors"), 23)), inquiry_(viewer) {
    setObjectName("clientDetails");
    // Its width decides how it is laid out, and not the other way round.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    sides_->addWidget(makeRequests(), 8);
    sides_->addWidget(makeFacts(), 5);
    connect(&viewer, &Viewer::jumped, this, &ClientDetails::forgetRequests);
}

QWidget* ClientDetails::makeRequests() {
    constexpr Cell::Face small = Cell::Face::Small;
    Panel* panel = Panel::around(requests_, requests_->accessibleName(),
                                 tr("Requests of one kind that follow each other share a line."));
    panel->setMinimumHeight(220);
    panel->heading().addStretch();
    panel->heading().addWidget(onlyErrors_);
    requests_->addTimeColumn({tr("Time"), 76}, &RequestLine::time);
    requests_->addColumn({tr("Request"), 0, 6}, [](const RequestLine& line) {
        return Cell{.text = Format::text(protocol::apiName(line.api)),
                    .face = small,
                    .aside = line.count > 1 ? "×" + Format::number(line.count) : QString()};
    });
    requests_->addNumberColumn({tr("Broker"), 1}, [](const RequestLine& line) { return raw(line.node); });
    requests_->addColumn({tr("About"), 0, 3}, [](const RequestLine& line) {
        return Cell{Format::dotted({ClientText::names({line.topics.begin(), line.topics.end()}),
                                    Format::text(line.group)}),
                    Tone::Muted, small};
    });
    requests_->addColumn({tr("Outcome"), 0, 4}, outcomeOf);
    requests_->addColumn(
        {tr("Took"), 72, 0, Qt::AlignRight},
        [](const RequestLine& line) { return Cell{Format::micros(line.elapsedUs), Tone::Muted, small}; },
        &RequestLine::elapsedUs);
    requests_->keyOf = [](const RequestLine& line) { return RowKey{.number = line.id}; };
    connect(onlyErrors_, &QCheckBox::toggled, this, [this] {
        forgetRequests();
        askForRequests();
    });
    return panel;
}

Cell ClientDetails::outcomeOf(const RequestLine& line) {
    if (line.error != ErrorCode::None) {
        return {Format::dotted({Format::text(errorName(line.error)), Format::message(line.message)}),
                Tone::Bad, Cell::Face::Small};
    }
    return {line.answered ? tr("answered") : tr("no reply"), line.answered ? Tone::Muted : Tone::Warning,
            Cell::Face::Small};
}

QWidget* ClientDetails::makeFacts() {
    shown_->add("showSettings", tr("Settings"))
        ->setToolTip(tr("What its requests reveal, under the names that Kafka’s Java client uses."));
    shown_->add("showTimes", tr("Latency"))
        ->setToolTip(tr("From a request’s arrival at the broker until its response. A fetch also waits for "
                        "records, and a join for the other members."));
    shown_->add("showErrors", tr("Errors"))
        ->setToolTip(tr("How many responses had each error. Clients get over most of them by retrying."));
    Panel* panel = Panel::around(facts_);
    panel->setMinimumHeight(220);
    panel->heading().addWidget(shown_);
    panel->heading().addStretch();
    facts_->addColumn({}, [](const Fact& fact) { return Cell{fact.label, Tone::Muted, Cell::Face::Small}; });
    facts_->addColumn({.alignment = Qt::AlignRight},
                      [](const Fact& fact) { return Cell{fact.value, fact.tone, Cell::Face::Small}; });
    facts_->keyOf = [](const Fact& fact) { return RowKey{fact.label.toStdString()}; };
    facts_->setPlaceholder(tr("None so far."));
    connect(shown_, &Switch::chosen, this, &ClientDetails::listFacts);
    return panel;
}

void ClientDetails::present(const cluster::Client& client) {
    if (client.key != client_.key) {
        forgetRequests();
    }
    if (client != client_) {
        client_ = client;
        listFacts();
    }
    askForRequests();
}

void ClientDetails::forgetRequests() {
    inquiry_.cancel();
    lines_.clear();
    askedWith_.reset();
    requests_->setRows({});
    requests_->setPlaceholder({});
}

void ClientDetails::askForRequests() {
    if (inquiry_.isBusy() || askedWith_ == viewer_.view().applications) {
        return;
    }
    askedWith_ = viewer_.view().applications;
    const clients::RequestFilter filter{.client = client_.key,
                                        .errorsOnly = onlyErrors_->isChecked(),
                                        .after = lines_.empty() ? 0 : lines_.back().id};
    inquiry_.ask({filter}, [this](const Result<doctor::Answer>& answer) {
        requests_->setPlaceholder(answer ? tr("None among the recent requests.")
                                         : Format::error(answer.error()));
        if (answer) {
            lines_.insert(lines_.end(), answer->requests.begin(), answer->requests.end());
            lines_.erase(lines_.begin(),
                         lines_.end() - static_cast<ptrdiff_t>(std::min(lines_.size(), maxRequests)));
            listRequests();
            askForRequests();
        }
    });
}

void ClientDetails::listRequests() {
    std::vector<RequestLine> listed;
    for (const RequestLine& line : lines_ | std::views::reverse) {
        if (!viewer_.showsThePast() || line.time <= viewer_.view().time) {
            listed.push_back(line);
        }
    }
    std::ranges::stable_sort(listed, std::greater(), &RequestLine::time);
    if (listed != requests_->rows()) {
        // A reader who has scrolled down keeps their place while new lines arrive above.
        requests_->setRows(std::move(listed),
                           requests_->rowAt(0) > 0 ? Scrolling::WithTopRow : Scrolling::Stays);
    }
}

std::vector<Fact> ClientDetails::settings() const {
    const auto rate = [](bool shown, double perSecond) {
        return shown ? Format::recordRate(perSecond) : QString();
    };
    std::vector<Fact> facts{
        {tr("Program"), ClientText::program(client_.process)},
        {tr("Library"), ClientText::library(client_)},
        {tr("Writes to"), ClientText::names(client_.writesTo)},
        {tr("Writing"), rate(ClientText::writes(client_), client_.recordsWrittenPerSecond)},
        {tr("Reads from"), ClientText::names(client_.readsFrom)},
        {tr("Fetching"), rate(ClientText::reads(client_), client_.recordsFetchedPerSecond)},
        {tr("Groups"), ClientText::names(client_.groups)},
        {tr("Requests"), tr("%L1/s").arg(client_.requestsPerSecond, 0, 'f', 1)}};
    std::erase_if(facts, [](const Fact& fact) { return fact.value.isEmpty(); });
    for (const auto& [name, value] : client_.settings) {
        facts.push_back({Format::text(name), Format::text(value)});
    }
    facts.push_back({tr("First seen"), Format::clock(client_.firstSeen)});
    facts.push_back({tr("Last seen"), Format::clock(client_.lastSeen)});
    return facts;
}

void ClientDetails::listFacts() {
    std::vector<Fact> facts;
    if (shown_->current() == AsSeen) {
        facts = settings();
    } else if (shown_->current() == Times) {
        for (const auto& [api, times] : client_.times) {
            facts.push_back(
                {Format::text(api),
                 tr("median %1 · p99 %2").arg(Format::micros(times.medianUs), Format::micros(times.p99Us))});
        }
    } else {
        for (const auto& [error, count] : client_.errors) {
            facts.push_back({Format::text(errorName(error)), Format::number(count), Tone::Warning});
        }
    }
    facts_->setRows(std::move(facts));
}

void ClientDetails::resizeEvent(QResizeEvent* /*event*/) {
    sides_->setDirection(width() < 860 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

} // namespace vitrine::ui
