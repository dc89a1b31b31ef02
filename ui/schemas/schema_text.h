#pragma once

#include "core/data/registry/catalog.h"
#include "ui/theme/theme.h"
#include <QCoreApplication>

namespace vitrine::ui {

class SchemaText {
    Q_DECLARE_TR_FUNCTIONS(SchemaText)

public:
    /// Its mark is + if it was added, − if it was removed, and empty otherwise.
    struct Line {
        QString mark;
        QString text;
        Tone tone = Tone::Plain;
    };

    /// Each field on a line of its own.
    static QStringList lines(const std::string& schema);
    /// The lines of both, with those marked that only one has.
    static std::vector<Line> differences(const QStringList& before, const QStringList& after);
    static QString objection(const registry::Objection& objection);
    static QString meaningOf(registry::Level level);
};

} // namespace vitrine::ui
