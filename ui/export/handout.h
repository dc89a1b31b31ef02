#pragma once

#include "ui/export/film.h"
#include "ui/export/handout_text.h"
#include "ui/export/studio.h"

namespace vitrine::ui {

/// A lesson as one HTML file, which loads nothing and runs nothing.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    /// `takes` are one run, or a cause and its cure. Throws `ExportError`.
    static QByteArray of(Studio& studio, const std::vector<Take>& takes, const scenario::Glossary& glossary,
                         const QString& title, const ExportProgress& progress);

private:
    /// Where a picture first stands.
    struct Place {
        QString anchor;
        QString name;
    };

    Handout(Studio& studio, const scenario::Glossary& glossary) : studio_(studio), text_(glossary) {}

    QString header(const scenario::Scenario& lesson, const QString& title);
    QString step(const Take& take, size_t index, const QString& part);
    QString figure(const QByteArray& svg, const Place& place);
    QString question(const scenario::Cue& cue, const Place& place);
    QString turn(const scenario::Cue& cue, const Place& place);
    /// Paper cannot unfold, so it gets the same among the answers at the end.
    QString folded(const QString& summary, const QString& html, const Place& place);
    QString comparison(const Take& cause, const Take& cure);
    QString ending(const Take& last);

    Studio& studio_;
    HandoutText text_;
    std::map<QByteArray, Place> pictures_;
    QByteArray lastPicture_;
    /// The texts and pictures of the steps so far.
    std::set<std::pair<QString, QByteArray>> told_;
    QString answers_;
};

} // namespace vitrine::ui
