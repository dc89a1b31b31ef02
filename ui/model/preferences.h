#pragma once

#include "ui/theme/theme.h"

#include <QByteArray>
#include <QStringList>
#include <map>
#include <set>
#include <string>

namespace vitrine::ui {

/// What the window remembers. It is read before the window opens, and written once it has closed.
struct Preferences {
    static Preferences load();
    void save() const;

    QByteArray geometry;
    QByteArray splitter;
    int page = 0;
    Theme theme = Theme::System;
    bool presenting = false;
    bool showsInternal = false;
    std::map<std::string, int64_t> lagLimits;
    /// As `applyLanguage` takes it.
    QString language;
    bool welcomed = false;
    std::set<std::string> finishedLessons;
    /// Empty for the built-in course.
    QString courseFolder;
    /// The last that was opened comes first.
    QStringList clusterFiles;
};

} // namespace vitrine::ui
