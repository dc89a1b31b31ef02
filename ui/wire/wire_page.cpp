#include "ui/wire/wire_page.h"

#include "core/kafka/protocol/api_key.h"
#include "core/observe/inspect/messages.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/widgets/legend.h"
#include "ui/wire/lifelines.h"
#include "ui/wire/wire_filters.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <ranges>

namespace vitrine::ui {

namespace {

constexpr int timeWidth = 104;
constexpr int arrowPitch = 28;

bool isKindOfFetch(protocol::ApiKey api) {
    return api == protocol::ApiKey::Fetch || api == protocol::ApiKey::ShareFetch;
}

} // namespace

WirePage::WirePage(Session& session)
    : DetailPage(session), record_(button("record", tr("Record"), Look::Primary)),
      filters_(new WireFilters(session.viewer)), header_(new PartyHeader),
      diagram_(new Table<CapturedPtr>("messages", tr("Requests and responses"), arrowPitch)),
      title_(named(new Label({}, sans(15, QFont::Bold)), "title", {})),
      about_(named(Label::paragraph(), "about", {})), fields_(new FieldTree) {
    setObjectName("wirePage");
    record_->setMinimumWidth(84);
    QHBoxLayout* controls = row(8);
    controls->addWidget(record_);
    controls->addWidget(filters_, 1);
    QVBoxLayout* left = column(10);
    left->addLayout(controls);
    left->addWidget(makeDiagram(), 1);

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

    connect(record_, &QPushButton::clicked, this, [this] { worlds().capture(!worlds().isCapturing()); });
    connect(filters_, &WireFilters::changed, this, [this] {
        usersFilter_.reset();
        startOver();
        pointAt({});
    });
    connect(&session.viewer, &Viewer::replaced, this,
            [this] { usersFilter_ ? usersFilter_->party.reset() : void(); });
    connect(&session.viewer, &Viewer::jumped, this, [this] {
        filters_->forgetParties();
        startOver();
        choose(nullptr);
    });
    choose(nullptr);
}

QWidget* WirePage::makeDiagram() {
    diagram_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    diagram_->addTimeColumn(
        {.width = timeWidth}, [](const CapturedPtr& row) { return row->message.time; }, Format::preciseClock);
    diagram_->addColumn({}, [this](const CapturedPtr& row) { return arrowFor(row->message); });
    diagram_->keyOf = [](const CapturedPtr& row) { return RowKey{.number = row->number}; };
    diagram_->isMarked = [this](const CapturedPtr& row) { return row == chosen_; };
    diagram_->onChosen = [this](const CapturedPtr& row) {
        choose(row == chosen_ ? nullptr : row);
        follows_ = !chosen_ && diagram_->isAtEnd();
        revealSide();
    };
    QScrollBar* bar = diagram_->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this] { follows_ = isListing_ ? follows_ : diagram_->isAtEnd() && !chosen_; });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (follows_ && !isListing_) {
            bar->setValue(bar->maximum());
        }
    });
    auto* panel = new Panel;
    panel->body().setSpacing(0);
    panel->body().addWidget(header_);
    panel->body().addWidget(diagram_, 1);
    panel->body().addWidget(makeLegend());
    return panel;
}

QWidget* WirePage::makeLegend() {
    const auto arrow = [](const QString& caption, Tone tone, bool isResponse, const QString& meaning = {}) {
        const auto paint = [tone, isResponse](Painter& painter, const QRectF& area) {
            const QLineF line(area.left(), area.center().y() + 0.5, area.right(), area.center().y() + 0.5);
            isResponse ? painter.arrow(line.p2(), line.p1(), dashed(colorOf(tone)))
                       : painter.arrow(line.p1(), line.p2(), QPen(colorOf(tone), 1));
        };
        return Legend::Entry{caption, paint, meaning, 22};
    };
    auto* holder = new QWidget;
    QHBoxLayout* layout = row(0, holder);
    layout->setContentsMargins(8, 4, 0, 0);
    layout->addWidget(new Legend(
        {arrow(tr("request"), Tone::Plain, false),
         arrow(tr("response"), Tone::Muted, true, tr("Its time is how long after the request it came.")),
         arrow(tr("with records"), Tone::Accent, false), arrow(tr("with an error"), Tone::Bad, true)}));
    return holder;
}

void WirePage::seek() {
    pointed_ = {};
    if (usersFilter_) {
        choose(nullptr);
        viewer().messageFilter = *std::exchange(usersFilter_, std::nullopt);
        startOver();
    }
}

void WirePage::filterForPointer() {
    const auto api = pointer().kind == scenario::Pointer::Kind::Message ? protocol::apiNamed(pointer().name)
                                                                        : std::nullopt;
    if (!api) {
        return;
    }
    MessageFilter wanted{.apiKey = raw(*api), .hidesEmptyFetches = true};
    wanted.hidesEmptyFetches =
        isKindOfFetch(*api) &&
        std::ranges::any_of(viewer().messages().entries() | std::views::reverse,
                            [&](const CapturedPtr& each) { return wanted.matches(view(), each->message); });
    usersFilter_ = usersFilter_.value_or(viewer().messageFilter);
    if (std::exchange(viewer().messageFilter, wanted) != wanted) {
        startOver();
    }
}

// The latest request that has its response and is not KRaft's routine, or else the latest message.
void WirePage::findPointed() {
    CapturedPtr request = listed_.empty() ? nullptr : listed_.back();
    pointed_ = {};
    for (const CapturedPtr& each : listed_ | std::views::reverse) {
        if (const CapturedPtr asked =
                each->message.isResponse && MessageFilter().matches(view(), each->message)
                    ? viewer().messages().requestOf(*each)
                    : nullptr) {
            request = asked;
            pointed_.second = each->number;
            break;
        }
    }
    if (request) {
        pointed_ = {request->number, std::max(request->number, pointed_.second)};
    }
    choose(request);
}

std::vector<Spot> WirePage::spots() const {
    // A response that is too far below its request is left out.
    int room = std::max(1, diagram_->viewport()->height() / arrowPitch);
    std::vector<Spot> rows = diagram_->spotsOf([&](const CapturedPtr& row) {
        return row->number >= pointed_.first && row->number <= pointed_.second && room-- > 0;
    });
    if (!rows.empty()) {
        rows = {{rows.front().on, rows.front().area | rows.back().area}};
    }
    return rows;
}

std::vector<Spot> WirePage::context() const {
    return {Spot::of(header_), Spot::of(findChild<Legend*>()), Spot::of(fields_->parentWidget())};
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
    filterForPointer();
    // A paused run gets new messages only by a step, and whoever steps wants to see them.
    const bool isPaused = playback().simulation() != nullptr && !playback().isAdvancing();
    const bool isStep = std::exchange(wasPaused_, isPaused) && isPaused && !isFresh_;
    const bool isNew = catchUp();
    if (isNew && isStep && chosen_ && !listed_.empty()) {
        choose(listed_.back());
    }
    if (isNew) {
        follows_ = isStep || isFresh_ || (follows_ && !chosen_);
        list();
    }
    if (usersFilter_ && (isNew || pointed_.first == 0)) {
        findPointed();
    }
    filters_->refresh();
}

bool WirePage::catchUp() {
    const std::deque<CapturedPtr>& all = viewer().messages().entries();
    const size_t before = listed_.size();
    while (!listed_.empty() && (all.empty() || listed_.front()->number < all.front()->number)) {
        listed_.pop_front();
    }
    bool changed = isFresh_ || listed_.size() != before;
    for (auto next = std::ranges::upper_bound(all, lastSeen_, {}, &Captured::number); next != all.end();
         ++next) {
        filters_->learnFrom((*next)->message);
        if (viewer().messageFilter.matches(view(), (*next)->message)) {
            add(*next);
            changed = true;
        }
        lastSeen_ = (*next)->number;
    }
    return changed;
}

void WirePage::add(const CapturedPtr& captured) {
    const bool lacksRequest =
        viewer().messageFilter.hidesEmptyFetches && isKindOfFetch(protocol::ApiKey{captured->message.apiKey});
    if (const CapturedPtr request = lacksRequest ? viewer().messages().requestOf(*captured) : nullptr) {
        const auto place = std::ranges::lower_bound(listed_, request->number, {}, &Captured::number);
        if (place == listed_.end() || *place != request) {
            listed_.insert(place, request);
        }
    }
    listed_.push_back(captured);
}

void WirePage::list() {
    const bool isFresh = std::exchange(isFresh_, false);
    std::set<Party> present(lifelines_.begin(),
                            isFresh || listed_.empty() ? lifelines_.begin() : lifelines_.end());
    for (const CapturedPtr& captured :
         listed_ | std::views::reverse | std::views::take(isFresh ? listed_.size() : 2000)) {
        const auto [asking, answering] = partiesOf(view(), captured->message);
        present.insert({asking, answering});
    }
    lifelines_ = inDiagramOrder(present);
    const QScopedValueRollback listing(isListing_, true);
    header_->present(view(), lifelines_, timeWidth);
    diagram_->setRows({listed_.begin(), listed_.end()}, follows_ ? Scrolling::ToEnd : Scrolling::WithTopRow);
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
    chosen_ = captured;
    diagram_->viewport()->update();
    if (!chosen_) {
        title_->setText(tr("No message selected"));
        about_->setText(tr("Select an arrow to see its message’s fields."));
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
