#include "ui/records/record_text.h"

#include "ui/model/format.h"

#include <QJsonDocument>

namespace vitrine::ui {

QString RecordText::rest(std::string_view bytes) {
    return bytes.size() > maxShown ? '\n' + tr("… and %1 more. Export it to see all.")
                                                .arg(Format::bytes(std::ssize(bytes.substr(maxShown))))
                                   : QString();
}

QString RecordText::text(std::string_view bytes) {
    QString shown = QString::fromUtf8(QByteArrayView(bytes.substr(0, maxShown))).replace("\r\n", "\n");
    for (QChar& character : shown) {
        const bool hidden =
            character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
        character =
            hidden && character != u'\n' && character != u'\t' ? QChar::ReplacementCharacter : character;
    }
    return shown + rest(bytes);
}

// QJsonDocument would sort the fields, and round large numbers.
std::optional<QString> RecordText::json(std::string_view bytes) {
    if (bytes.size() > maxShown || QJsonDocument::fromJson(QByteArrayView(bytes).toByteArray()).isNull()) {
        return std::nullopt;
    }
    const QString given = text(std::string(bytes));
    QString shown;
    qsizetype depth = 0;
    const auto newLine = [&] { return '\n' + QString(2 * std::min<qsizetype>(depth, 20), ' '); };
    bool quoted = false;
    bool escaped = false;
    for (const QChar character : given) {
        if (quoted || character == u'"') {
            quoted = !quoted || escaped || character != u'"';
            escaped = !escaped && character == u'\\';
            shown += character;
        } else if (character == u'{' || character == u'[') {
            ++depth;
            shown += character + newLine();
        } else if (character == u'}' || character == u']') {
            const bool isEmpty = shown.endsWith(newLine());
            shown.chop(isEmpty ? newLine().size() : 0);
            --depth;
            shown += (isEmpty ? QString() : newLine()) + character;
        } else if (!character.isSpace()) {
            shown += character + (character == u',' ? newLine() : character == u':' ? " " : "");
        }
    }
    return shown;
}

QString RecordText::hex(std::string_view bytes) {
    constexpr size_t width = 8;
    QStringList lines;
    for (size_t at = 0; at < std::min(bytes.size(), maxShown); at += width) {
        QByteArray part = QByteArrayView(bytes.substr(at, width)).toByteArray();
        const QByteArray digits = part.toHex(' ').leftJustified((3 * width) - 1);
        std::ranges::replace_if(part, [](char each) { return each < ' ' || each > '~'; }, '.');
        lines << QString::number(at, 16).rightJustified(4, '0') + ' ' + digits + ' ' + part;
    }
    return lines.join('\n') + rest(bytes);
}

QString RecordText::fields(const std::vector<inspect::Field>& fields, int depth) {
    QString lines;
    for (const inspect::Field& field : fields) {
        lines += QString(qsizetype{2} * depth, ' ') + Format::text(field.name + ": " + field.value) + '\n' +
                 RecordText::fields(field.children, depth + 1);
    }
    return lines;
}

bool RecordText::isOpen(const inspect::StoredRecord& record, const ReplicaReport& replica) {
    const auto open = replica.openTransactions.find(record.producerId);
    return record.kind == inspect::RecordKind::Transactional && open != replica.openTransactions.end() &&
           open->second <= record.offset;
}

Status RecordText::kind(const inspect::StoredRecord& record, const ReplicaReport* replica) {
    switch (record.kind) {
    case inspect::RecordKind::Aborted:
        return {tr("aborted"), Tone::Bad};
    case inspect::RecordKind::CommitMarker:
        return {tr("commit marker"), Tone::Good};
    case inspect::RecordKind::AbortMarker:
        return {tr("abort marker"), Tone::Bad};
    case inspect::RecordKind::Control:
        return {tr("control record"), Tone::Muted};
    case inspect::RecordKind::Plain:
    case inspect::RecordKind::Transactional:
        break;
    }
    if (replica != nullptr && isOpen(record, *replica)) {
        return {tr("open transaction"), Tone::Warning};
    }
    return {record.value ? QString() : tr("tombstone"), Tone::Muted};
}

} // namespace vitrine::ui
