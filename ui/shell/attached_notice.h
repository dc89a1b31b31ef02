#pragma once

#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// Says what an attached cluster cannot tell about the page that is shown, and what it has refused to.
class AttachedNotice : public SessionWidget {
    Q_OBJECT

public:
    explicit AttachedNotice(Session& session);
    /// One of `scenario::pageNames`, or else empty.
    void turnTo(std::string_view page);

protected:
    void refresh() override;

private:
    QString limits() const;
    QString problems() const;

    Label* limits_;
    Note* problems_;
    std::string_view page_;
};

} // namespace vitrine::ui
