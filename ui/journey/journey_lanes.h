#pragma once

#include "ui/journey/journey_map.h"
#include "ui/model/event_log.h"
#include "ui/theme/painter.h"

#include <QWidget>

namespace vitrine::ui {

/// A lane for each party to a journey, with its numbered steps from left to right. Time is not to scale: a
/// journey has steps a millisecond apart, and others a minute apart.
class JourneyLanes : public QWidget {
    Q_OBJECT

public:
    JourneyLanes();

    /// The events tell when a broker was down or cut off.
    void present(const JourneyMap& map, const EventLog& events);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Outage {
        size_t lane = 0;
        Timestamp from = 0;
        Timestamp to = INT64_MAX;
        QString text;
    };

    void findOutages(size_t lane, const EventLog& events);
    /// What a lane without steps says.
    QString absenceOf(const JourneyParty& party) const;
    double left() const;
    double x(size_t step) const;
    double xAt(Timestamp time) const;
    static double y(size_t lane);

    void paintLanes(Painter& painter) const;
    void paintOutages(Painter& painter) const;
    void paintMoves(Painter& painter) const;
    void paintSteps(Painter& painter) const;
    void paintTimes(Painter& painter) const;

    JourneyMap map_;
    /// Of each step, from 0 to 1.
    std::vector<double> places_;
    std::vector<Outage> outages_;
};

} // namespace vitrine::ui
