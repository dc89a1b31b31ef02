#pragma once

#include "ui/groups/delivery_lane.h"
#include "ui/widgets/legend.h"

#include <QCoreApplication>

namespace vitrine::ui {

/// How one share group's records are painted and spoken of, at one moment. No state is told by colour alone.
class DeliveryStyle {
    Q_DECLARE_TR_FUNCTIONS(DeliveryStyle)

public:
    DeliveryStyle() = default;
    DeliveryStyle(const cluster::GroupView& group, Timestamp now);

    void paint(Painter& painter, const DeliveryCell& cell) const;
    /// Such as `held by worker-1 · delivery 2 of 5 · its lock ends in 12 s`.
    QString describe(const DeliveryRun& run, DeliveryLook look) const;
    std::vector<Legend::Entry> legend() const;

private:
    struct Holder {
        std::string memberId;
        QString name;
    };

    QString nameOf(const std::string& memberId) const;
    QColor colorOfHolder(const std::string& memberId) const;
    QString lockLeft(const DeliveryRun& run) const;
    static void paintGround(Painter& painter, const QRectF& area, DeliveryLook look, const QColor& color);
    void paintWords(Painter& painter, const DeliveryCell& cell, const QColor& color) const;
    void paintLock(Painter& painter, const DeliveryCell& cell) const;
    void paintDeliveries(Painter& painter, const DeliveryCell& cell) const;

    /// Sorted by name.
    std::vector<Holder> holders_;
    Timestamp now_ = 0;
    /// Both are 0 until a leader has reported.
    int32_t lockMs_ = 0;
    int16_t deliveryLimit_ = 0;
};

} // namespace vitrine::ui
