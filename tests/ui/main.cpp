#include "tests/support/test.h"
#include "ui/model/language.h"
#include "ui/theme/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication application(argc, argv);
    vitrine::ui::applyLanguage("en");
    vitrine::ui::applyTheme(vitrine::ui::Theme::Dark);
    return vitrine::test::runTests(argc, argv);
}
