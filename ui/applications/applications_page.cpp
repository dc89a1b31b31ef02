#include "ui/applications/applications_page.h"

#include "ui/applications/client_details.h"
#include "ui/applications/client_list.h"
#include "ui/applications/client_summary.h"
#include "ui/applications/client_text.h"
#include "ui/applications/fault_list.h"
#include "ui/applications/finding_list.h"
#include "ui/applications/overview.h"
#include "ui/journey/journey_panel.h"
#include "ui/lessons/pointing.h"

#include <QScrollArea>
#include <QScrollBar>

#include <ranges>

namespace vitrine::ui {

ApplicationsPage::ApplicationsPage(Session& session)
    : SessionWidget(session), list_(new ClientList), listPanel_(Panel::around(list_)),
      overview_(new Overview(session)), summary_(new ClientSummary(session)),
      faults_(new FaultList(session.performer)), findings_(new FindingList(session.performer)),
      journey_(new JourneyPanel(session.viewer)), details_(new ClientDetails(session.viewer)) {
    setObjectName("applicationsPage");
    QHBoxLayout* sides = row(14, this);
    sides->addWidget(listPanel_);
    sides->addWidget(makeDetail(), 1);

    connect(list_, &ClientList::chosen, this, [this](cluster::ClientKey key) {
        choose(key);
        const cluster::Client* client = applicationsOf(view()).client(key);
        selector().select(client != nullptr ? Selection(ClientName{client->clientId}) : Selection());
    });
    connect(&session.selector, &Selector::changed, this, &ApplicationsPage::followSelection);
    connect(&session.selector, &Selector::findingRevealed, this, &ApplicationsPage::showFinding);
    connect(&session.selector, &Selector::recordFollowed, this,
            [this](const cluster::RecordRange& record) { follow({record}, std::nullopt); });
    connect(&session.viewer, &Viewer::replaced, this, [this] {
        choose(cluster::noClient);
        chosen_.reset();
    });

    connect(overview_, &Overview::drillWanted, this, [this] { Q_EMIT drillWanted(cluster::noClient); });
    connect(summary_, &ClientSummary::drillWanted, this,
            [this] { Q_EMIT drillWanted(chosen_.value_or(cluster::noClient)); });
    connect(findings_, &FindingList::foldingChanged, this, &ApplicationsPage::refresh);
    connect(findings_, &FindingList::lessonWanted, this, &ApplicationsPage::lessonWanted);
    connect(findings_, &FindingList::clientWanted, this, &ApplicationsPage::showFinding);
    connect(findings_, &FindingList::recordsWanted, this,
            [this](const cluster::Finding& finding) { follow(finding.records, finding); });
    connect(journey_, &JourneyPanel::playWanted, this, &ApplicationsPage::playWanted);
    connect(journey_, &JourneyPanel::closed, this, [this] {
        closeJourney();
        refresh();
    });
    connect(journey_, &JourneyPanel::arrived, this, [this](cluster::ClientKey writer) {
        if (!origin_) {
            chosen_ = writer;
        }
        refresh();
    });
}

QWidget* ApplicationsPage::makeDetail() {
    auto* detail = new QWidget;
    QVBoxLayout* parts = column(10, detail);
    for (QWidget* part : std::initializer_list<QWidget*>{overview_, summary_, faults_, findings_, journey_}) {
        parts->addWidget(part);
    }
    parts->addWidget(details_, 1);
    parts->addStretch();
    detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller_ = static_cast<QScrollArea*>(scrolling(detail));
    return scroller_;
}

const trace::Journey* ApplicationsPage::journey() const {
    return journey_->journey();
}

void ApplicationsPage::choose(cluster::ClientKey client) {
    chosen_ = client;
    closeJourney();
}

void ApplicationsPage::closeJourney() {
    if (const auto origin = std::exchange(origin_, std::nullopt)) {
        findings_->setUnfolded(*origin, true);
    }
    journey_->follow({});
    scroller_->verticalScrollBar()->setValue(0);
}

void ApplicationsPage::followSelection() {
    const std::optional<cluster::ClientKey> before = chosen_;
    awaitsSelected_ = !chooseSelected() && is<ClientName>(selector().selection());
    if (chosen_ != before) {
        refresh();
    }
}

bool ApplicationsPage::chooseSelected() {
    const auto isMeant = [this](const cluster::Client& client) {
        return selector().isSelected(ClientName{client.clientId}) ||
               selector().isTouched(ClientName{client.clientId}) ||
               (awaitsSelected_ && selectionFor(pointer(), view()) == Selection(ClientName{client.clientId}));
    };
    const cluster::Applications& applications = applicationsOf(view());
    if (const cluster::Client* shown = applications.client(chosen_.value_or(cluster::noClient));
        shown != nullptr && isMeant(*shown)) {
        return true;
    }
    // Of several with that client id, the latest.
    const auto latestFirst = applications.clients | std::views::reverse;
    const auto meant = std::ranges::find_if(latestFirst, isMeant);
    if (meant != latestFirst.end()) {
        choose(meant->key);
    }
    return meant != latestFirst.end();
}

void ApplicationsPage::showFinding(const cluster::Finding& finding) {
    const auto listed = std::ranges::find_if(finding.clients, [this](cluster::ClientKey key) {
        return applicationsOf(view()).client(key) != nullptr;
    });
    choose(listed != finding.clients.end() ? *listed : cluster::noClient);
    findings_->setUnfolded(finding, true);
    refresh();
}

void ApplicationsPage::follow(const std::vector<cluster::RecordRange>& records,
                              std::optional<cluster::Finding> origin) {
    closeJourney();
    origin_ = std::move(origin);
    if (origin_) {
        findings_->setUnfolded(*origin_, false);
    }
    journey_->follow(records);
    refresh();
}

std::vector<const cluster::Finding*> ApplicationsPage::findingsOf(const cluster::Client* client) const {
    std::vector<const cluster::Finding*> findings;
    if (viewer().hidesCauses()) {
        return findings;
    }
    for (const cluster::Finding& finding : applicationsOf(view()).findings) {
        if (journey_->isFollowing()
                ? origin_ && isSameFinding(finding, *origin_)
                : client == nullptr || std::ranges::count(finding.clients, client->key) > 0) {
            findings.push_back(&finding);
        }
    }
    return findings;
}

void ApplicationsPage::seek() {
    const Selection subject = selectionFor(pointer(), view());
    if (pointer().kind == scenario::Pointer::Kind::Record) {
        const Offset offset{pointer().id};
        follow({{std::get<TopicPartition>(subject), offset, offset + 1, noEpoch}}, std::nullopt);
    } else if (is<ClientName>(subject)) {
        closeJourney();
        awaitsSelected_ = true;
    }
}

std::vector<Spot> ApplicationsPage::spots() const {
    if (pointer().kind == scenario::Pointer::Kind::Record) {
        return journey_->spots();
    }
    const cluster::Client* shown = applicationsOf(view()).client(chosen_.value_or(cluster::noClient));
    const bool isMeant =
        shown != nullptr && selectionFor(pointer(), view()) == Selection(ClientName{shown->clientId});
    return isMeant ? std::vector{Spot::of(summary_)} : std::vector<Spot>();
}

std::vector<Spot> ApplicationsPage::context() const {
    return {Spot::of(journey_), Spot::of(findings_)};
}

void ApplicationsPage::refresh() {
    awaitsSelected_ = awaitsSelected_ && !journey_->isFollowing() && !chooseSelected();
    const cluster::Applications& applications = applicationsOf(view());
    const auto isUsers = [](const cluster::Client& each) {
        return each.process.kind != cluster::ClientProcess::Kind::BuiltIn;
    };
    // The first of the user's that is connected, or else the first that was.
    auto users = applications.clients | std::views::filter(isUsers);
    if (const auto first = std::ranges::min_element(users, {}, ClientText::hasLeft); first != users.end()) {
        // A program that was restarted is a new client, and a drill restarts it again and again.
        const cluster::Client* shown = applications.client(chosen_.value_or(cluster::noClient));
        const bool isSucceeded = shown != nullptr && ClientText::hasLeft(*shown) &&
                                 !ClientText::hasLeft(*first) && shown->clientId == first->clientId &&
                                 !is<ClientName>(selector().selection()) && !journey_->isFollowing() &&
                                 findingsOf(shown).empty();
        if (!chosen_ || isSucceeded) {
            chosen_ = first->key;
        }
    }
    const cluster::Client* client = applications.client(chosen_.value_or(cluster::noClient));
    const bool follows = journey_->isFollowing();
    // Beside the inspector, a small window has no room for the list.
    listPanel_->setVisible(viewer().capabilities().showsClients && width() >= 800);
    list_->present(viewer().sharedView(), client != nullptr ? client->key : cluster::noClient,
                   !viewer().hidesCauses());
    overview_->setVisible(client == nullptr && !follows);
    summary_->setVisible(client != nullptr);
    details_->setVisible(client != nullptr && !follows);
    client != nullptr ? summary_->present(*client, !follows, width() < 560) : overview_->present();
    if (client != nullptr && !follows) {
        details_->present(*client);
    }
    follows ? faults_->hide() : faults_->present(view().faults, client);
    findings_->present(findingsOf(client), client == nullptr);
    journey_->proceed();
}

void ApplicationsPage::resizeEvent(QResizeEvent* /*event*/) {
    listPanel_->setFixedWidth(std::clamp(width() * 22 / 100, 228, 300));
    refresh();
}

} // namespace vitrine::ui
