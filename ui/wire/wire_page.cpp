#include "ui/wire/wire_page.h"

#include "core/kafka/protocol/api_key.h"
#include "core/observe/inspect/messages.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/wire/lifelines.h"

#include <ranges>

namespace vitrine::ui {

namespace {

constexpr int timeWidth = 104;

QString apiOf(const WireMessage& message) {
    return Format::text(protocol::apiName(protocol::ApiKey{message.apiKey}));
}

} // namespace

WirePage::WirePage(Session& session)
    : DetailPage(session), record_(button("record", tr("Record"), Look::Primary)),
      party_(named(new Choice({}, 14), "party", tr("Party"))),
      api_(named(new Choice({}, 18), "api", tr("API"))),
      routine_(checkBox("showRoutine", tr("KRaft’s routine"),
                        tr("The heartbeats and metadata fetches that go to the controllers all the time."))),
      header_(new PartyHeader),
      diagram_(new Table<CapturedPtr>("messages", tr("Requests and responses"), 28)),
      title_(named(new Label({}, sans(15, QFont::Bold)), "title", {})),
      about_(named(Label::paragraph(), "about", {})), fields_(new FieldTree) {
    setObjectName("wirePage");
    diagram_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* diagram = new Panel;
    diagram->body().setSpacing(0);
    diagram->body().addWidget(header_);
    diagram->body().addWidget(diagram_, 1);
    QVBoxLayout* left = column(10);
    left->addLayout(makeFilters());
    left->addWidget(diagram, 1);

    auto* detail = new Panel;
    about_->setFont(sans(12));
    for (Label* label : {title_, about_}) {
        label->setContentsMargins(8, 0, 8, 0);
        detail->body().addWidget(label);
    }
    detail->body().addWidget(fields_, 1);
    QHBoxLayout* sides = row(14, this);
    sides->addLayout(left, 1);
    sides->addWidget(adoptSide(detail));

    diagram_->addTimeColumn(
        {.width = timeWidth}, [](const CapturedPtr& row) { return row->message.time; }, Format::preciseClock);
    diagram_->addColumn({}, [this](const CapturedPtr& row) { return arrowFor(row->message); });
    diagram_->keyOf = [](const CapturedPtr& row) { return RowKey{.number = row->number}; };
    diagram_->isMarked = [this](const CapturedPtr& row) { return row == chosen_; };
    diagram_->onChosen = [this](const CapturedPtr& row) {
        choose(row);
        revealSide();
    };
    connect(&session.viewer, &Viewer::jumped, this, [this] {
        parties_.clear();
        startOver();
        choose(nullptr);
    });
    choose(nullptr);
}

QLayout* WirePage::makeFilters() {
    record_->setMinimumWidth(84);
    QHBoxLayout* filters = row(8);
    for (QWidget* part : std::initializer_list<QWidget*>{record_, party_, api_, routine_}) {
        filters->addWidget(part);
    }
    filters->addStretch();
    connect(record_, &QPushButton::clicked, this, [this] { worlds().capture(!worlds().isCapturing()); });
    connect(party_, &Choice::currentIndexChanged, this, &WirePage::applyFilter);
    connect(api_, &Choice::currentIndexChanged, this, &WirePage::applyFilter);
    connect(routine_, &QCheckBox::toggled, this, &WirePage::applyFilter);
    return filters;
}

void WirePage::applyFilter() {
    MessageFilter& filter = viewer().messageFilter;
    filter = {.routine = routine_->isChecked()};
    for (const Party& party : parties_) {
        filter.party = party_->currentIndex() > 0 && nameOf(view(), party) == party_->currentText()
                           ? party
                           : filter.party;
    }
    if (const auto api = apis_.find(api_->currentText()); api != apis_.end()) {
        filter.apiKey = api->second;
    }
    startOver();
    refresh();
}

void WirePage::startOver() {
    listed_.clear();
    lastSeen_ = 0;
    isFresh_ = true;
}

void WirePage::refresh() {
    const bool capturing = worlds().isCapturing();
    record_->setVisible(playback().simulation() == nullptr);
    record_->setText(capturing ? tr("Stop") : tr("Record"));
    record_->setAccessibleName(record_->text());
    diagram_->setPlaceholder(!viewer().messages().entries().empty() ? tr("No message passes the filter.")
                             : capturing                            ? tr("Waiting for the first message…")
                                         : tr("Press Record to see what clients and nodes say to each "
                                              "other.\nThe newest %L1 messages are kept.")
                                               .arg(MessageLog::maxMessages));
    if (catchUp()) {
        list();
    }
    const MessageFilter& filter = viewer().messageFilter;
    if (filter.party) {
        parties_.insert(*filter.party);
    }
    QStringList names{tr("All parties")};
    std::ranges::transform(parties_, std::back_inserter(names),
                           [this](const Party& party) { return nameOf(view(), party); });
    party_->offer(names);
    if (const QSignalBlocker quiet(party_); !filter.party) {
        party_->setCurrentIndex(0);
    }
    names = QStringList{tr("All APIs")};
    std::ranges::copy(apis_ | std::views::keys, std::back_inserter(names));
    api_->offer(names);
}

bool WirePage::catchUp() {
    constexpr size_t maxParties = 200;
    const std::deque<CapturedPtr>& all = viewer().messages().entries();
    const size_t before = listed_.size();
    while (!listed_.empty() && (all.empty() || listed_.front()->number < all.front()->number)) {
        listed_.pop_front();
    }
    bool changed = isFresh_ || listed_.size() != before;
    for (auto next = std::ranges::upper_bound(all, lastSeen_, {}, &Captured::number); next != all.end();
         ++next) {
        const WireMessage& message = (*next)->message;
        if (!message.isResponse && parties_.size() < maxParties) {
            const auto [asking, answering] = partiesOf(view(), message);
            parties_.insert({asking, answering});
            apis_.try_emplace(apiOf(message), message.apiKey);
        }
        if (viewer().messageFilter.matches(view(), message)) {
            listed_.push_back(*next);
            changed = true;
        }
        lastSeen_ = (*next)->number;
    }
    return changed;
}

void WirePage::list() {
    const bool isFresh = std::exchange(isFresh_, false);
    const bool follows = isFresh || (diagram_->isAtEnd() && !chosen_);
    std::set<Party> present(lifelines_.begin(),
                            isFresh || listed_.empty() ? lifelines_.begin() : lifelines_.end());
    for (const CapturedPtr& captured :
         listed_ | std::views::reverse | std::views::take(isFresh ? listed_.size() : 2000)) {
        const auto [asking, answering] = partiesOf(view(), captured->message);
        present.insert({asking, answering});
    }
    // Clients stand on the left.
    lifelines_.assign(present.begin(), present.end());
    std::ranges::stable_partition(
        lifelines_, [](const Party& party) { return std::holds_alternative<std::string>(party); });
    header_->present(view(), lifelines_, timeWidth);
    diagram_->setRows({listed_.begin(), listed_.end()}, follows ? Scrolling::ToEnd : Scrolling::WithTopRow);
}

Cell WirePage::arrowFor(const WireMessage& message) const {
    auto [from, to] = partiesOf(view(), message);
    if (message.isResponse) {
        std::swap(from, to);
    }
    const inspect::Decoded decoded = inspect::decode(message).value_or(inspect::Decoded());
    const bool failed = decoded.error != ErrorCode::None;
    const QString label = Format::dotted(
        {apiOf(message), failed ? Format::text(errorName(decoded.error)) : QString(),
         decoded.records > 0 ? tr("%Ln record(s)", nullptr, howMany(decoded.records)) : QString(),
         message.isResponse ? Format::micros(message.elapsedUs) : QString()});
    const auto place = [this](const Party& party) {
        return static_cast<size_t>(std::ranges::find(lifelines_, party) - lifelines_.begin());
    };
    const Arrow arrow{.from = place(from),
                      .to = place(to),
                      .parties = lifelines_.size(),
                      .label = label,
                      .tone = failed                ? Tone::Bad
                              : decoded.records > 0 ? Tone::Accent
                              : message.isResponse  ? Tone::Muted
                                                    : Tone::Plain,
                      .isResponse = message.isResponse};
    return {.text = tr("%1 → %2: %3").arg(nameOf(view(), from), nameOf(view(), to), label),
            .paint = [arrow](Shapes& painter, const QRectF& area) { arrow.paint(painter, area); }};
}

void WirePage::choose(const CapturedPtr& captured) {
    chosen_ = captured == chosen_ ? nullptr : captured;
    diagram_->viewport()->update();
    if (!chosen_) {
        title_->setText(tr("No message selected"));
        about_->setText(tr("A solid arrow is a request, and a dashed one its response, with the time between "
                           "them. Select one to see its fields."));
        fields_->present({});
        return;
    }
    const WireMessage& message = chosen_->message;
    const auto [asking, answering] = partiesOf(view(), message);
    const Result<inspect::Decoded> decoded = inspect::decode(message);
    title_->setText(message.isResponse ? tr("%1 response").arg(apiOf(message))
                                       : tr("%1 request").arg(apiOf(message)));
    about_->setText(tr("%1 → %2").arg(nameOf(view(), message.isResponse ? answering : asking),
                                      nameOf(view(), message.isResponse ? asking : answering)) +
                    '\n' +
                    Format::dotted({tr("version %1").arg(message.version), Format::bytes(message.size),
                                    decoded ? QString() : Format::error(decoded.error())}));
    fields_->present(decoded ? decoded->fields : std::vector<inspect::Field>());
}

} // namespace vitrine::ui
