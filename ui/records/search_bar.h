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
    /// Fills in the fields, and emits nothing. Its topic is offered even if internal topics are hidden.
    void turnTo(const Search& wanted);
    const QWidget* topicField() const { return topic_; }

Q_SIGNALS:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void offerTopics();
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
    QCheckBox* latestOnly_;
    QBoxLayout* what_;
    Selection followed_;
    std::string turnedTo_;
};

} // namespace vitrine::ui
