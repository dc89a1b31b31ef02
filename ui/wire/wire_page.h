#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/detail_page.h"
#include "ui/widgets/field_tree.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

class PartyHeader;
class WireFilters;

/// Requests and responses as a sequence diagram, with time running down.
class WirePage : public DetailPage {
    Q_OBJECT

public:
    explicit WirePage(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void seek() override;
    void refresh() override;

private:
    QWidget* makeDiagram();
    QWidget* makeLegend();
    /// While a lesson points at an API, the filter is that API.
    void filterForPointer();
    void findPointed();
    /// Takes in the messages that are new. False if nothing has changed.
    bool catchUp();
    void add(const CapturedPtr& captured);
    void list();
    Cell arrowFor(const WireMessage& message) const;
    void choose(const CapturedPtr& captured);
    void startOver();

    QPushButton* record_;
    WireFilters* filters_;
    PartyHeader* header_;
    Table<CapturedPtr>* diagram_;
    Label* title_;
    Label* about_;
    FieldTree* fields_;

    /// Those that pass the filter, and who takes part in them.
    std::deque<CapturedPtr> listed_;
    std::vector<Party> lifelines_;
    int64_t lastSeen_ = 0;
    /// Whether the table has yet to be filled since `startOver`.
    bool isFresh_ = false;
    /// Whether the table stays at its end. Only the user's own scrolling ends that.
    bool follows_ = true;
    bool isListing_ = false;
    bool wasPaused_ = false;
    CapturedPtr chosen_;
    /// What the filter was before a lesson's pointer took it.
    std::optional<MessageFilter> usersFilter_;
    /// The numbers of the request that is pointed at, and of its response.
    std::pair<int64_t, int64_t> pointed_;
};

} // namespace vitrine::ui
