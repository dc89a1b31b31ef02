#pragma once

#include "core/observe/view/applications.h"
#include "ui/widgets/session_widget.h"

class QScrollArea;

namespace vitrine::trace {
struct Journey;
}

namespace vitrine::ui {

class ClientDetails;
class ClientList;
class ClientSummary;
class FaultList;
class FindingList;
class JourneyPanel;
class Overview;

/// The clients, and one client up close: its counts, what is wrong with it, and its requests or the journey
/// of one record.
class ApplicationsPage : public SessionWidget {
    Q_OBJECT

public:
    explicit ApplicationsPage(Session& session);

    /// Null while none is shown.
    const trace::Journey* journey() const;
    void showJourneys(const std::vector<cluster::RecordRange>& records) { follow(records, std::nullopt); }

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

Q_SIGNALS:
    void lessonWanted(const std::string& lesson);
    void playWanted();
    /// With the client whose topics it is about, or `noClient`.
    void drillWanted(vitrine::cluster::ClientKey client);

protected:
    void seek() override;
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeDetail();
    /// Closes the journey.
    void choose(cluster::ClientKey client);
    void followSelection();
    /// False if no listed client is selected or pointed at.
    bool chooseSelected();
    void showFinding(const cluster::Finding& finding);
    void follow(const std::vector<cluster::RecordRange>& records, std::optional<cluster::Finding> origin);
    void closeJourney();
    std::vector<const cluster::Finding*> findingsOf(const cluster::Client* client) const;

    ClientList* list_;
    QWidget* listPanel_;
    Overview* overview_;
    ClientSummary* summary_;
    FaultList* faults_;
    FindingList* findings_;
    JourneyPanel* journey_;
    ClientDetails* details_;
    QScrollArea* scroller_ = nullptr;
    /// `noClient` is the overview. Until there is a choice, the page waits for one of the user's clients.
    std::optional<cluster::ClientKey> chosen_;
    /// A client was selected before the view listed it.
    bool awaitsSelected_ = false;
    /// The finding that led to the journey, which stays above it, folded.
    std::optional<cluster::Finding> origin_;
};

} // namespace vitrine::ui
