// The part of `ClusterPage` that finds what a lesson points at.

#include "ui/cluster/cluster_page.h"
#include "ui/lessons/pointing.h"

namespace vitrine::ui {

namespace {

template <typename CardType>
void addCardsOf(const Selection& subject, const std::vector<CardType*>& cards, std::vector<Spot>& found) {
    for (const Card* card : cards) {
        if (card->subject() == subject) {
            found.push_back(Spot::of(card));
        }
    }
}

} // namespace

std::vector<Spot> ClusterPage::cardsOf(const Selection& subject) const {
    std::vector<Spot> found;
    addCardsOf(subject, brokers_, found);
    addCardsOf(subject, controllers_, found);
    addCardsOf(subject, producers_, found);
    addCardsOf(subject, consumers_, found);
    return found;
}

std::vector<Spot> ClusterPage::spots() const {
    const Selection subject = subjectOf(pointer(), viewer());
    std::vector<Spot> found = cardsOf(subject);
    for (const BrokerCard* card : brokers_) {
        if (const QRectF area = card->areaOf(subject);
            area.isValid() && pointer().on.value_or(card->face().id) == card->face().id) {
            found.push_back({card, area});
        }
    }
    // A consumer is drawn as its group.
    if (const cluster::GroupView* group = found.empty() ? groupOf(subject, view()) : nullptr) {
        return cardsOf(GroupName{group->id});
    }
    return found;
}

std::vector<Spot> ClusterPage::context() const {
    std::vector<Spot> found{Spot::of(inbound_), Spot::of(outbound_), Spot::of(legend_)};
    if (pointer().on) {
        std::ranges::copy(cardsOf(*pointer().on), std::back_inserter(found));
    }
    return found;
}

} // namespace vitrine::ui
