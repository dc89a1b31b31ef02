#pragma once

#include "ui/cluster/cluster_scene.h"
#include "ui/model/selector.h"
#include "ui/theme/painter.h"

#include <QAbstractButton>

namespace vitrine::ui {

/// A box on the Cluster page. A click selects what it stands for, and a double click opens that.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    Card(Selector& selector, QWidget* page);

    const Selection& subject() const { return subject_; }

protected:
    Selector& selector() const { return selector_; }
    /// Names it, for the keyboard and for screen readers.
    void standFor(Selection subject, const QString& name, const QString& description);
    /// What a click at `position` selects.
    virtual Selection subjectAt(QPoint /*position*/) const { return subject_; }
    /// A card that is not `alive` is hollow, with a dashed outline.
    void paintFrame(Painter& painter, const QColor& outline, bool alive = true) const;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Selector& selector_;
    Selection subject_;
    bool selected_ = false;
    bool touched_ = false;
};

class TileCard : public Card {
    Q_OBJECT

public:
    using Card::Card;
    void present(const TileFace& face);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLag(Painter& painter, const QRectF& area) const;

    TileFace face_;
};

} // namespace vitrine::ui
