#include "ui/records/record_files.h"

#include "ui/model/format.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace vitrine::ui {

namespace {

using cluster::actions::SendRecord;

[[noreturn]] void reject(const QString& why) {
    throw std::runtime_error(why.toStdString());
}

/// Nothing unless writing it as text gives the same bytes back.
std::optional<QString> asText(const Bytes& bytes) {
    QString text = QString::fromStdString(bytes);
    return text.toStdString() == bytes && !bytes.contains('\0') ? std::optional(std::move(text))
                                                                : std::nullopt;
}

QString base64Of(const Bytes& bytes) {
    return QByteArray::fromStdString(bytes).toBase64();
}

void putBytes(QJsonObject& object, const QString& name, const std::optional<Bytes>& bytes) {
    if (!bytes) {
        object[name] = QJsonValue::Null;
    } else if (const auto text = asText(*bytes)) {
        object[name] = *text;
    } else {
        object[name + "_base64"] = base64Of(*bytes);
    }
}

std::optional<Bytes> takeBytes(const QJsonObject& object, const QString& name) {
    if (const QJsonValue packed = object[name + "_base64"]; !packed.isUndefined()) {
        const auto bytes = QByteArray::fromBase64Encoding(packed.toString().toUtf8(),
                                                          QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes || !packed.isString()) {
            reject(RecordFiles::tr("“%1_base64” is not base64.").arg(name));
        }
        return bytes.decoded.toStdString();
    }
    const QJsonValue value = object[name];
    if (!value.isString() && !value.isNull() && !value.isUndefined()) {
        reject(RecordFiles::tr("“%1” must be text or null.").arg(name));
    }
    return value.isString() ? std::optional(value.toString().toStdString()) : std::nullopt;
}

QJsonArray headersOf(const inspect::StoredRecord& record) {
    QJsonArray headers;
    for (const auto& [name, value] : record.headers) {
        QJsonObject header;
        putBytes(header, "key", name);
        putBytes(header, "value", value);
        headers << header;
    }
    return headers;
}

QString csvCell(const std::optional<Bytes>& bytes) {
    if (!bytes) {
        return {};
    }
    QString text = asText(*bytes).value_or("base64:" + base64Of(*bytes));
    const QString start = text.trimmed().left(1);
    if (text.startsWith('\t') || text.startsWith('\r') ||
        (!start.isEmpty() && QString("=+-@＝＋－＠").contains(start))) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

SendRecord parseExported(QStringView line) {
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(line.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError) {
        reject(RecordFiles::tr("it is not JSON (%1).").arg(error.errorString()));
    }
    if (!object.contains("value") && !object.contains("value_base64")) {
        reject(
            RecordFiles::tr("it has no field “value”. To send whole lines, choose “Each line is a value”."));
    }
    SendRecord record{.key = takeBytes(object, "key"), .value = takeBytes(object, "value")};
    if (const QJsonValue time = object["timestamp"]; !time.isUndefined() && !time.isNull()) {
        if (time.toInteger(-2) < noTimestamp) {
            reject(RecordFiles::tr("“timestamp” must be milliseconds since 1970."));
        }
        record.timestamp = time.toInteger();
    }
    const QJsonValue headers = object["headers"];
    if (!headers.isArray() && !headers.isUndefined() && !headers.isNull()) {
        reject(RecordFiles::tr("“headers” must be a list of objects with “key” and “value”."));
    }
    for (const auto header : headers.toArray()) {
        const auto name = takeBytes(header.toObject(), "key");
        if (!name) {
            reject(RecordFiles::tr("a header has no “key”."));
        }
        record.headers.emplace_back(*name, takeBytes(header.toObject(), "value"));
    }
    return record;
}

} // namespace

QByteArray RecordFiles::jsonLine(int32_t partition, const inspect::StoredRecord& record) {
    QJsonObject object{{"partition", partition},
                       {"offset", qint64{raw(record.offset)}},
                       {"timestamp", qint64{record.timestamp}},
                       {"headers", headersOf(record)}};
    putBytes(object, "key", record.key);
    putBytes(object, "value", record.value);
    if (record.kind == inspect::RecordKind::Aborted) {
        object["aborted"] = true;
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

// With a byte-order mark, without which spreadsheets guess another encoding.
QByteArray RecordFiles::csvHeading() {
    return "\xef\xbb\xbfpartition,offset,timestamp,key,value,headers,aborted\r\n";
}

QByteArray RecordFiles::csvLine(int32_t partition, const inspect::StoredRecord& record) {
    const QStringList cells{
        QString::number(partition),
        QString::number(raw(record.offset)),
        record.timestamp < 0
            ? QString()
            : QDateTime::fromMSecsSinceEpoch(record.timestamp).toUTC().toString(Qt::ISODateWithMs),
        csvCell(record.key),
        csvCell(record.value),
        record.headers.empty()
            ? QString()
            : csvCell(QJsonDocument(headersOf(record)).toJson(QJsonDocument::Compact).toStdString()),
        record.kind == inspect::RecordKind::Aborted ? "true" : "false"};
    return cells.join(',').toUtf8() + "\r\n";
}

RecordFiles::Records RecordFiles::parse(const QByteArray& bytes, bool exported) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        reject(tr("The file is not UTF-8 text. Save it as UTF-8, and try again."));
    }
    text.replace("\r\n", "\n").replace('\r', '\n');
    Records records;
    int64_t number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty()) {
            continue;
        }
        if (records.size() == maxRecords) {
            reject(tr("The file has more than %L1 records. Split it.").arg(maxRecords));
        }
        try {
            records.push_back(exported ? parseExported(line)
                                       : SendRecord{.value = line.toUtf8().toStdString()});
        } catch (const std::runtime_error& error) {
            reject(tr("Line %L1: %2").arg(number).arg(error.what()));
        }
    }
    if (records.empty()) {
        reject(tr("The file has no records."));
    }
    return records;
}

RecordFiles::Records RecordFiles::read(const QString& path, bool exported) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        reject(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    if (file.size() > maxFileBytes) {
        reject(tr("The file is larger than 64 MiB. Split it."));
    }
    return parse(file.read(file.size()), exported);
}

} // namespace vitrine::ui
