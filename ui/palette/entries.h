#pragma once

#include "ui/model/search.h"
#include "ui/model/selection.h"

#include <QCoreApplication>
#include <functional>

class QMenu;
class QWidget;

namespace vitrine::ui {

class MainWindow;

/// Something that the palette can go to, or do.
struct PaletteEntry {
    QString kind;
    QString title;
    QString detail;
    std::function<void()> run;
    /// For a topic, a group, a client or a node.
    Selection subject;
    /// For the search: the title, and all that it is found by.
    QString foldedTitle;
    QString foldedAll;
};

/// All that a window holds when the palette opens.
class PaletteEntries {
    Q_DECLARE_TR_FUNCTIONS(PaletteEntries)

public:
    explicit PaletteEntries(MainWindow& window);

    /// The best first. With nothing typed, the pages come first.
    std::vector<PaletteEntry> find(const SearchWords& search) const;

private:
    void addPages();
    void addSubjects();
    void addCourse();
    void addButtons(const QWidget* bar);
    /// With `asks`, an entry that opens no dialog asks first.
    void addMenu(QMenu& menu, const QString& path, bool asks);
    /// Only for the subjects that the search hints at, since there may be thousands.
    std::vector<PaletteEntry> actionsFor(const SearchWords& search) const;

    MainWindow& window_;
    std::vector<PaletteEntry> entries_;
};

} // namespace vitrine::ui
