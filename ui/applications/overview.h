#pragma once

#include "ui/model/session.h"
#include "ui/widgets/code_line.h"
#include "ui/widgets/page_heading.h"

namespace vitrine::ui {

/// Heads the findings of all clients. Until one of the user's own has connected, it says how to connect.
class Overview : public QWidget {
    Q_OBJECT

public:
    explicit Overview(Session& session);

    void present();

Q_SIGNALS:
    void drillWanted();

private:
    Session& session_;
    QPushButton* fail_;
    PageHeading* heading_;
    Panel* invitation_;
    Label* title_;
    Label* advice_;
    CodeLine* address_;
    Label* trial_;
    CodeLine* command_;
};

} // namespace vitrine::ui
