#pragma once

#include <QCoreApplication>

namespace vitrine::ui {

/// A mark, a control or a key, and what it means.
struct HelpLine {
    QString subject;
    QString meaning;
};

/// What a page shows, and how to read it.
struct PageHelp {
    QString about;
    std::vector<HelpLine> lines;
    std::vector<HelpLine> keys;
};

class HelpTexts {
    Q_DECLARE_TR_FUNCTIONS(HelpTexts)

public:
    /// By one of `scenario::pageNames`, `lessons` or `drill`. Empty for any other name.
    static PageHelp of(const QString& page);
    /// What is around the pages.
    static std::vector<HelpLine> onEveryPage();
    static std::vector<HelpLine> commonKeys();

private:
    static PageHelp cluster();
    static PageHelp topic();
    static PageHelp partitions();
    static PageHelp groups();
    static PageHelp applications();
    static PageHelp quorum();
    static PageHelp records();
    static PageHelp wire();
    static PageHelp health();
    static PageHelp schemas();
    static PageHelp lessons();
    static PageHelp drill();
};

} // namespace vitrine::ui
