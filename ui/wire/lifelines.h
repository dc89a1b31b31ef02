#pragma once

#include "ui/model/message_log.h"
#include "ui/theme/painter.h"

#include <QWidget>

// The parts of a sequence diagram. Each party has an equal share of the width, and its line in the middle of
// that.

namespace vitrine::ui {

QString nameOf(const cluster::ClusterView& view, const Party& party);
QString apiOf(const WireMessage& message);
/// Clients stand on the left.
std::vector<Party> inDiagramOrder(const std::set<Party>& parties);

/// One line of the diagram.
struct Arrow {
    size_t from = 0;
    size_t to = 0;
    size_t parties = 1;
    QString label;
    Tone tone = Tone::Plain;
    bool isResponse = false;

    void paint(Shapes& painter, const QRectF& area) const;
};

/// The parties' names, over a table that has a scroll bar.
class PartyHeader : public QWidget {
    Q_OBJECT

public:
    PartyHeader();

    /// `indent` is where the lines' column begins.
    void present(const cluster::ClusterView& view, const std::vector<Party>& parties, int indent);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Name {
        QString whole;
        /// A node's number, for where there is no room.
        QString brief;
    };

    double share() const;
    /// Names that would not fit side by side take turns on two lines.
    bool isStaggered() const { return share() < 90; }
    QRectF placeOf(size_t index) const;

    std::vector<Name> names_;
    int indent_ = 0;
};

} // namespace vitrine::ui
