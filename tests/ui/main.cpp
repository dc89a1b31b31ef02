#include "tests/support/test.h"
#include "ui/model/english_plurals.h"
#include "ui/theme/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QApplication::installTranslator(new vitrine::ui::EnglishPlurals(&application));
    vitrine::ui::applyTheme(vitrine::ui::Theme::Dark);
    return vitrine::test::runTests(argc, argv);
}
