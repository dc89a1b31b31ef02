#include "ui/model/preferences.h"

#include <QSettings>

namespace vitrine::ui {

namespace {

QSettings preferenceFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "vitrine", "window"};
}

const QStringList themeNames{"system", "light", "dark"};

} // namespace

Preferences Preferences::load() {
    QSettings file = preferenceFile();
    Preferences loaded{.geometry = file.value("geometry").toByteArray(),
                       .splitter = file.value("splitter").toByteArray(),
                       .page = file.value("page").toInt(),
                       .theme = static_cast<Theme>(
                           std::max<qsizetype>(themeNames.indexOf(file.value("theme").toString()), 0)),
                       .presenting = file.value("presenting").toBool(),
                       .showsInternal = file.value("internal").toBool(),
                       .language = file.value("language").toString(),
                       .welcomed = file.value("welcomed").toBool(),
                       .courseFolder = file.value("course").toString(),
                       .clusterFiles = file.value("clusters").toStringList()};
    for (const QString& lesson : file.value("lessons").toStringList()) {
        loaded.finishedLessons.insert(lesson.toStdString());
    }
    for (int index = file.beginReadArray("alerts"); index-- > 0;) {
        file.setArrayIndex(index);
        loaded.lagLimits[file.value("group").toString().toStdString()] = file.value("lag").toLongLong();
    }
    return loaded;
}

void Preferences::save() const {
    QSettings file = preferenceFile();
    file.setValue("geometry", geometry);
    file.setValue("splitter", splitter);
    file.setValue("page", page);
    file.setValue("theme", themeNames.at(std::to_underlying(theme)));
    file.setValue("presenting", presenting);
    file.setValue("internal", showsInternal);
    file.setValue("language", language);
    file.setValue("welcomed", welcomed);
    file.setValue("course", courseFolder);
    file.setValue("clusters", clusterFiles);
    QStringList lessons;
    std::ranges::transform(finishedLessons, std::back_inserter(lessons), &QString::fromStdString);
    file.setValue("lessons", lessons);
    file.remove("alerts");
    file.beginWriteArray("alerts");
    for (int index = 0; const auto& [group, lag] : lagLimits) {
        file.setArrayIndex(index++);
        file.setValue("group", QString::fromStdString(group));
        file.setValue("lag", static_cast<qlonglong>(lag));
    }
    file.endArray();
}

} // namespace vitrine::ui
