#include "ui/schemas/schema_text.h"

#include "core/base/json_text.h"
#include "ui/model/format.h"
#include "ui/records/record_text.h"

namespace vitrine::ui {

QStringList SchemaText::lines(const std::string& schema) {
    constexpr qsizetype fieldIndent = 4;
    constexpr qsizetype longestLine = 90;
    QStringList joined;
    const std::optional<QString> json = RecordText::json(schema);
    if (!json) {
        return RecordText::text(schema).split('\n');
    }
    for (const QString& line : json->split('\n')) {
        const QString text = line.trimmed();
        const qsizetype indent = line.size() - text.size();
        const bool goesOn =
            indent > fieldIndent || (indent == fieldIndent && (text.startsWith('}') || text.startsWith(']')));
        if (goesOn && joined.last().size() + text.size() < longestLine) {
            joined.last() += (joined.last().endsWith(',') ? " " : "") + text;
        } else {
            joined << line;
        }
    }
    return joined;
}

std::vector<SchemaText::Line> SchemaText::differences(const QStringList& before, const QStringList& after) {
    // A field that is no longer the last has gained only a comma.
    const auto bare = [](const QString& line) { return line.endsWith(',') ? line.chopped(1) : line; };
    QHash<QString, int> waiting;
    for (const QString& line : after) {
        ++waiting[bare(line)];
    }
    std::vector<Line> rows;
    auto old = before.begin();
    const auto dropGone = [&] {
        for (; old != before.end() && waiting.value(bare(*old)) == 0; ++old) {
            rows.push_back({"−", *old, Tone::Bad});
        }
    };
    for (const QString& line : after) {
        dropGone();
        const bool stays = old != before.end() && bare(*old) == bare(line);
        rows.push_back({stays ? "" : "+", line, stays ? Tone::Plain : Tone::Good});
        old += stays ? 1 : 0;
        --waiting[bare(line)];
    }
    dropGone();
    return rows;
}

QString SchemaText::objection(const registry::Objection& objection) {
    const registry::Conflict& conflict = objection.conflict;
    const QString reader = Format::text(conflict.reader);
    const QString writer = Format::text(conflict.writer);
    const std::array reasons{tr("the name %1 is not %2, and has no alias for it.").arg(reader, writer),
                             tr("the size is %1 for the reader, and %2 for the writer.").arg(reader, writer),
                             tr("%1 lacks the symbols %2, and has no default.").arg(reader, writer),
                             tr("the records lack this field, and it has no default."),
                             tr("%1 cannot be read as %2.").arg(writer, reader)};
    return (objection.backward ? tr("It cannot read what version %1 wrote. At %2, %3")
                               : tr("Version %1 cannot read what it writes. At %2, %3"))
        .arg(QString::number(objection.version), Format::text(conflict.path),
             reasons.at(std::to_underlying(conflict.kind)));
}

QString SchemaText::meaningOf(registry::Level level) {
    return std::array{tr("Any change is allowed."),
                      tr("A new version must read what the last one wrote. Upgrade consumers first."),
                      tr("A new version must read what every earlier one wrote. Upgrade consumers first."),
                      tr("The last version must read what a new one writes. Upgrade producers first."),
                      tr("Every earlier version must read what a new one writes. Upgrade producers first."),
                      tr("A new version and the last one must read each other. Upgrade in any order."),
                      tr("A new version and every earlier one must read each other. Upgrade in any order.")}
        .at(std::to_underlying(level));
}

} // namespace vitrine::ui
