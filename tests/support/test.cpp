#include "tests/support/test.h"

#include "core/base/text.h"

#include <clocale>
#include <map>

namespace vitrine::test {
namespace {

std::map<std::string, Factory>& registry() {
    static std::map<std::string, Factory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* className, Factory factory) {
    return registry().emplace(snakeCase(className), factory).second;
}

int runTests(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const bool named = argc > 1 && !arguments[1].startsWith('-');
    const std::string wanted = named ? snakeCase(arguments.takeAt(1).toStdString()) : "";
    if (named && !registry().contains(wanted)) {
        qCritical("There is no test class for %s.", wanted.c_str());
        return 2;
    }
    if (qEnvironmentVariableIsSet("LOCPATH") && qgetenv("LC_ALL").startsWith("pt_BR") &&
        *std::localeconv()->decimal_point != ',') {
        qCritical("The locale pt_BR is asked for, but is not in effect.");
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : registry()) {
        if (!named || name == wanted) {
            failures += QTest::qExec(std::unique_ptr<QObject>(factory()).get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace vitrine::test
