#include "ui/model/language.h"

#include "ui/model/english_plurals.h"
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace vitrine::ui {

namespace {

bool speaksPortuguese = false;

} // namespace

void applyLanguage(const QString& choice) {
    const QLocale locale = choice.isEmpty() ? QLocale::system() : QLocale(choice);
    QLocale::setDefault(locale);
    speaksPortuguese = locale.language() == QLocale::Portuguese;

    qDeleteAll(qApp->findChildren<QTranslator*>());
    QCoreApplication::installTranslator(new EnglishPlurals(qApp));
    // The first is for Qt's own dialogs and menus.
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_pt_BR", QString(":/pt_BR")}) {
        if (auto* translator = new QTranslator(qApp); speaksPortuguese && translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

std::string language() {
    return speaksPortuguese ? "pt_BR" : "en";
}

} // namespace vitrine::ui
