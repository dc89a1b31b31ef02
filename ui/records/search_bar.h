#pragma once

#include "ui/records/record_scan.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// Which records to show: of which topic, from where, and with what in them.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(Session& session);

    /// Offers the session's topics, and turns to one that has just been selected.
    void follow();
    Search search() const;

Q_SIGNALS:
    void changed();

private:
    void fitFields();

    Session& session_;
    Choice* topic_;
    NumberField* partition_;
    Choice* start_;
    NumberField* offset_;
    TimeField* time_;
    Choice* kind_;
    QLineEdit* text_;
    QCheckBox* committedOnly_;
    Selection followed_;
};

} // namespace vitrine::ui
