#include "ui/model/english_plurals.h"

#include <QRegularExpression>

namespace vitrine::ui {

QString EnglishPlurals::translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                                  int n) const {
    static const QRegularExpression forms(R"(\((?:(\w*)\|(\w*)|(s))\))");
    return n < 0 ? QString() : QString::fromUtf8(source).replace(forms, n == 1 ? R"(\1)" : R"(\2\3)");
}

} // namespace vitrine::ui
