#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/detail_page.h"
#include "ui/widgets/field_tree.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

class PartyHeader;

/// Requests and responses as a sequence diagram, with time running down.
class WirePage : public DetailPage {
    Q_OBJECT

public:
    explicit WirePage(Session& session);

protected:
    void refresh() override;

private:
    QLayout* makeFilters();
    void applyFilter();
    /// Takes in the messages that are new. False if nothing has changed.
    bool catchUp();
    void list();
    Cell arrowFor(const WireMessage& message) const;
    void choose(const CapturedPtr& captured);
    void startOver();

    QPushButton* record_;
    Choice* party_;
    Choice* api_;
    QCheckBox* routine_;
    PartyHeader* header_;
    Table<CapturedPtr>* diagram_;
    Label* title_;
    Label* about_;
    FieldTree* fields_;

    /// Of all messages so far, for the filters.
    std::set<Party> parties_;
    std::map<QString, int16_t> apis_;
    /// Those that pass the filter, and who takes part in them.
    std::deque<CapturedPtr> listed_;
    std::vector<Party> lifelines_;
    int64_t lastSeen_ = 0;
    /// Whether the table has yet to be filled since `startOver`.
    bool isFresh_ = false;
    CapturedPtr chosen_;
};

} // namespace vitrine::ui
