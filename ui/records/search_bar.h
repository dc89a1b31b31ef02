#pragma once

#include "ui/model/selector.h"
#include "ui/records/record_scan.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// Which records to show: of which topic, from where, and with what in them.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    SearchBar(Viewer& viewer, Selector& selector);

    /// Offers the topics that are shown, and turns to one that has just been selected.
    void follow();
    Search search() const;

Q_SIGNALS:
    void changed();

private:
    void fitFields();

    Viewer& viewer_;
    Selector& selector_;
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
