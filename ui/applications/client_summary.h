#pragma once

#include "ui/inspector/offers.h"
#include "ui/model/diagnosis.h"
#include "ui/widgets/page_heading.h"

class QGridLayout;

namespace vitrine::ui {

/// A client's name, what can be done to it, and its counts.
class ClientSummary : public QWidget {
    Q_OBJECT

public:
    explicit ClientSummary(Session& session);

    void present(const cluster::Client& client, bool withCounts, bool isNarrow);

Q_SIGNALS:
    void drillWanted();

private:
    struct Figure {
        QString name;
        QString caption;
        QString value;
        Tone tone = Tone::Plain;
        QString meaning;
        /// Small, beside the value.
        QString aside;
    };

    struct Tile {
        Panel* panel;
        Label* caption;
        Label* value;
        Label* aside;
    };

    std::vector<Offer> offersFor(const cluster::Client& client);
    std::vector<Figure> figuresOf(const cluster::Client& client) const;
    static Figure timeOf(const cluster::Client& client, const QString& api, const QString& caption);
    void showOffers(std::vector<Offer> offers);
    void showFigures(const std::vector<Figure>& figures);

    Session& session_;
    /// They are kept and filled anew, so that the focus and the pointer stay on them.
    std::array<QPushButton*, 3> buttons_;
    std::vector<Offer> offers_;
    PageHeading* heading_;
    QGridLayout* grid_;
    std::vector<Tile> tiles_;
};

} // namespace vitrine::ui
