#pragma once

#include <QTranslator>

namespace vitrine::ui {

/// Resolves `%n record(s)` and `(is|are)` in source texts, which Qt leaves as they are without a translation.
/// Translators that are installed later come first.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override;
};

} // namespace vitrine::ui
