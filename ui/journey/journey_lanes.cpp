#include "ui/journey/journey_lanes.h"

#include "ui/journey/step_badge.h"
#include "ui/model/format.h"

#include <cmath>

namespace vitrine::ui {
namespace {

constexpr double journeyLaneHeight = 36;
constexpr double journeyAxisHeight = 20;
/// Before the first step, where the record sets out, and after the last, for its tag.
constexpr double journeyLead = 64;
constexpr double journeyTail = 110;

} // namespace

JourneyLanes::JourneyLanes() {
    setObjectName("journeyLanes");
    setAccessibleName(tr("Who did what with the record"));
}

void JourneyLanes::present(const JourneyMap& map, const EventLog& events) {
    map_ = map;
    const std::vector<trace::Step>& steps = map_.journey.steps;
    places_.assign(steps.size(), 0);
    for (size_t i = 1; i < steps.size(); ++i) {
        const auto gapMs = static_cast<double>(std::max<Timestamp>(steps[i].time - steps[i - 1].time, 0));
        places_[i] = places_[i - 1] + 1 + std::min(std::log10(1 + (gapMs / 20)), 3.0);
    }
    // A few steps do not spread over the whole width.
    const double length = std::max(places_.empty() ? 0 : places_.back(), 7.0);
    for (double& place : places_) {
        place /= length;
    }
    outages_.clear();
    QStringList spoken;
    for (size_t lane = 0; lane < map_.parties.size(); ++lane) {
        const size_t known = outages_.size();
        findOutages(lane, events);
        QStringList deeds;
        for (const Outage& outage : std::span(outages_).subspan(known)) {
            deeds << outage.text;
        }
        for (size_t i = 0; i < steps.size(); ++i) {
            deeds << (map_.moves[i].at == lane ? JourneyMap::tagOf(steps[i].type) : QString());
        }
        deeds << absenceOf(map_.parties[lane]);
        spoken << JourneyMap::nameOf(map_.parties[lane]) + ": " + Format::dotted(deeds);
    }
    setAccessibleDescription(spoken.join('\n'));
    setFixedHeight(qRound(y(map_.parties.size()) - (journeyLaneHeight / 2) + journeyAxisHeight));
    update();
}

void JourneyLanes::findOutages(size_t lane, const EventLog& events) {
    using namespace events;
    const std::vector<trace::Step>& steps = map_.journey.steps;
    const JourneyParty& party = map_.parties[lane];
    if (party.kind != JourneyParty::Kind::Broker || steps.empty()) {
        return;
    }
    // A cut outlasts a restart, so the two are followed apart.
    std::optional<Outage> cut;
    std::optional<Outage> down;
    const auto end = [&](std::optional<Outage>& outage, Timestamp time) {
        if (outage && outage->from <= steps.back().time && time >= steps.front().time) {
            outage->to = time;
            outages_.push_back(*outage);
        }
        outage.reset();
    };
    for (const EventPtr& logged : events.entries()) {
        const Event& event = logged->event;
        if (is<FaultsHealed>(event.body)) {
            end(cut, event.time);
        } else if (event.node != party.broker) {
            continue;
        } else if (is<NodeIsolated>(event.body) && !cut) {
            cut = Outage{.lane = lane, .from = event.time, .text = tr("cut off from the other nodes")};
        } else if (is<NodeStarted, NodeThawed>(event.body)) {
            end(down, event.time);
        } else if (is<NodeKilled, NodeStopped, NodeCrashed, NodeLostPower, NodeWiped, NodeFrozen>(
                       event.body)) {
            end(down, event.time);
            down = Outage{.lane = lane,
                          .from = event.time,
                          .text = is<NodeFrozen>(event.body) ? tr("frozen") : tr("down")};
        }
    }
    end(cut, INT64_MAX);
    end(down, INT64_MAX);
}

QString JourneyLanes::absenceOf(const JourneyParty& party) const {
    const trace::Journey& journey = map_.journey;
    const auto has = [&](trace::StepType type) {
        return std::ranges::any_of(journey.steps, [&](const trace::Step& step) {
            return step.type == type && (type == trace::StepType::Gap || step.node == party.broker);
        });
    };
    if (party.kind == JourneyParty::Kind::Group) {
        const auto fate = std::ranges::find(journey.groups, party.name, &trace::GroupFate::group);
        return fate != journey.groups.end() && !fate->fetched ? Format::phrase(fate->answer) : QString();
    }
    // Only a whole trace of a record that is gone proves it.
    const bool isGone = journey.fate == trace::Fate::Lost || journey.fate == trace::Fate::ProbablyLost ||
                        journey.fate == trace::Fate::Dropped;
    return party.kind == JourneyParty::Kind::Broker && isGone && !has(trace::StepType::Gap) &&
                   !has(trace::StepType::Written) && !has(trace::StepType::Replicated) &&
                   !has(trace::StepType::Truncated)
               ? tr("no copy seen")
               : QString();
}

double JourneyLanes::left() const {
    return std::clamp(width() * 0.16, 104.0, 150.0);
}

double JourneyLanes::x(size_t step) const {
    return left() + journeyLead + (places_[step] * (width() - left() - journeyLead - journeyTail));
}

// Between two steps, it keeps clear of both, so that the order shows.
double JourneyLanes::xAt(Timestamp time) const {
    const std::vector<trace::Step>& steps = map_.journey.steps;
    const auto next = static_cast<size_t>(
        std::ranges::find_if(steps, [&](const trace::Step& step) { return step.time >= time; }) -
        steps.begin());
    if (next == 0 || next == steps.size()) {
        return next == 0 ? left() + 8 : width();
    }
    const double share = static_cast<double>(time - steps[next - 1].time) /
                         static_cast<double>(steps[next].time - steps[next - 1].time);
    const double clearance = std::min(22.0, (x(next) - x(next - 1)) / 2);
    return std::lerp(x(next - 1) + clearance, x(next) - clearance, share);
}

double JourneyLanes::y(size_t lane) {
    return 4 + ((static_cast<double>(lane) + 0.5) * journeyLaneHeight);
}

void JourneyLanes::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    paintOutages(painter);
    paintLanes(painter);
    paintMoves(painter);
    paintSteps(painter);
    paintTimes(painter);
}

void JourneyLanes::paintLanes(Painter& painter) const {
    const auto written = std::ranges::find(map_.journey.steps, trace::StepType::Written, &trace::Step::type);
    const auto first = static_cast<size_t>(written - map_.journey.steps.begin());
    for (size_t lane = 0; lane < map_.parties.size(); ++lane) {
        const JourneyParty& party = map_.parties[lane];
        const QString absence = absenceOf(party);
        painter.name(QRectF(0, y(lane) - 10, left() - 10, 20), JourneyMap::nameOf(party),
                     sans(12, QFont::DemiBold), absence.isEmpty() ? colors().text : colors().muted);
        painter.line({left(), y(lane)}, {static_cast<double>(width()), y(lane)}, QPen(colors().border, 1.5));
        if (absence.isEmpty()) {
            continue;
        }
        double from = left() + journeyLead;
        if (party.kind == JourneyParty::Kind::Broker && first < places_.size()) {
            from = x(first) + 48;
            painter.line({x(first), y(map_.moves[first].at)}, {from, y(lane)}, dashed(colors().faint));
        }
        double to = width();
        for (size_t i = places_.size(); i-- > 0;) {
            to = map_.moves[i].at == lane && x(i) > from ? x(i) - StepBadge::radius - 4 : to;
        }
        painter.text(QRectF(from + 6, y(lane) - 17, to - from - 6, 14), absence, sans(11), colors().muted);
    }
}

void JourneyLanes::paintOutages(Painter& painter) const {
    for (const Outage& outage : outages_) {
        const QRectF band(QPointF(xAt(outage.from), y(outage.lane) - 16),
                          QPointF(std::max(xAt(outage.to), xAt(outage.from) + 4), y(outage.lane) + 16));
        painter.box(band, 6, faded(colors().bad, 0.13));
        painter.text(QRectF(band.left() + 6, band.center().y() + 1, band.width() - 14, 14), outage.text,
                     sans(11), colors().bad, Qt::AlignRight);
    }
}

void JourneyLanes::paintMoves(Painter& painter) const {
    // Where the record last was on each lane. A message sets out from there, or a little before it arrives.
    std::vector<double> last(map_.parties.size(), 0);
    for (size_t i = 0; i < places_.size(); ++i) {
        const trace::Step& step = map_.journey.steps[i];
        const JourneyMap::Move& move = map_.moves[i];
        if (move.from) {
            const bool isNear = last[*move.from] > x(i) - 90;
            const QPointF start(isNear ? last[*move.from] : x(i) - 32, y(*move.from));
            const QColor color = faded(colors().accent, 0.8);
            painter.line(start, {x(i), y(move.at)},
                         step.type == trace::StepType::Unanswered ? dashed(colors().warning, 1.5)
                                                                  : QPen(color, 1.5));
            painter.dot(start, 3.5, colors().accent);
        }
        last[move.at] = x(i);
    }
}

void JourneyLanes::paintSteps(Painter& painter) const {
    for (size_t i = 0; i < places_.size(); ++i) {
        const trace::Step& step = map_.journey.steps[i];
        const size_t lane = map_.moves[i].at;
        const Tone tone = toneOf(step.tone);
        const QString tag = JourneyMap::tagOf(step.type);
        QRectF place(x(i) + 13, y(lane) - 17, textWidth(tag, sans(11)), 14);
        // The arrow from the producer says enough, and the reply would cross the tag.
        bool hasRoom = step.type != trace::StepType::Written && place.right() <= width();
        bool isCrossed = false;
        for (size_t later = i + 1; later < places_.size() && x(later) < place.right() + 32; ++later) {
            const auto& [from, at] = map_.moves[later];
            hasRoom = hasRoom && (at != lane || x(later) - StepBadge::radius > place.right());
            isCrossed = isCrossed || (from && std::min(*from, at) < lane && lane <= std::max(*from, at));
        }
        // A share group's deliveries follow closely on each other, so how each ended is written above it.
        if (!hasRoom && step.type > trace::StepType::Acquired && step.type <= trace::StepType::Archived &&
            i > 0 && i + 1 < places_.size() &&
            (map_.moves[i + 1].from || map_.journey.steps[i + 1].type == trace::StepType::Archived) &&
            place.width() + 28 <= x(i + 1) - x(i - 1)) {
            place.moveCenter({x(i) - 4, y(lane) - 19});
            hasRoom = true;
        }
        if (hasRoom) {
            painter.box(place, 3, isCrossed ? colors().panel : QColor(Qt::transparent));
            painter.text(place, tag, sans(11), tone >= Tone::Warning ? colorOf(tone) : colors().muted);
        }
        StepBadge::paint(painter, {x(i), y(lane)}, i, tone);
    }
}

void JourneyLanes::paintTimes(Painter& painter) const {
    const std::vector<trace::Step>& steps = map_.journey.steps;
    double taken = 0;
    for (size_t i = 0; i < steps.size(); ++i) {
        const QString text =
            i == 0 ? Format::clock(steps[i].time) : '+' + Format::elapsed(steps[i].time - steps.front().time);
        const double wide = textWidth(text, mono(11));
        if (x(i) - (wide / 2) > taken && (i == 0 || steps[i].time > steps[i - 1].time)) {
            painter.text(QRectF(x(i) - (wide / 2), height() - journeyAxisHeight, wide, journeyAxisHeight),
                         text, mono(11), colors().muted);
            taken = x(i) + (wide / 2) + 12;
        }
    }
}

} // namespace vitrine::ui
