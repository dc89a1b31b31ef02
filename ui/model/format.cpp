#include "ui/model/format.h"

#include "ui/model/engine_text.h"
#include "ui/model/language.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>
#include <set>

namespace vitrine::ui {

namespace {

bool clockIsSimulated = false;

QString clockPattern(const QDateTime& time) {
    return clockIsSimulated && time.time().hour() == 0 ? "mm:ss" : "HH:mm:ss";
}

std::string inUsersLanguage(std::string_view english) {
    return language() == "en" ? std::string(english) : EngineText::portuguese().translate(english);
}

/// The arguments of any other phrase are names, numbers or a client's own words.
bool endsWithMessage(const cluster::Phrase& phrase) {
    static const std::set<std::string> quoting{"%1",
                                               "What went wrong: %1",
                                               "It is not JSON: %1.",
                                               "The drill's cluster failed: %1",
                                               "The error was %1, and the broker said: %2",
                                               "The output command failed at the end. %1",
                                               "The output command never succeeded. %1"};
    return !phrase.arguments.empty() && quoting.contains(phrase.text);
}

} // namespace

QString Format::content(std::string_view bytes) {
    constexpr size_t hexShown = 64;
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString decoded = decoder(QByteArrayView(bytes.substr(0, maxTextLength)));
    const bool isText = !decoder.hasError() && std::ranges::none_of(decoded, [](QChar each) {
        return each < u' ' && !each.isSpace();
    });
    return isText ? text(bytes) : "0x " + QByteArrayView(bytes.substr(0, hexShown)).toByteArray().toHex(' ');
}

QString Format::text(std::string_view utf8) {
    QString line = QString::fromUtf8(utf8.data(), std::min<qsizetype>(std::ssize(utf8), maxTextLength));
    for (QChar& character : line) {
        const QChar::Category category = character.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format ||
            category == QChar::Separator_Line || category == QChar::Separator_Paragraph) {
            character = character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
        }
    }
    return line;
}

QString Format::message(std::string_view english) {
    return text(inUsersLanguage(english));
}

QString Format::member(std::string_view memberId) {
    static const QRegularExpression uuid("-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{8}([0-9a-f]{4})$");
    return text(memberId).replace(uuid, R"( (\1))");
}

QString Format::tooltip(const QString& text) {
    constexpr qsizetype longestUnwrapped = 80;
    if (text.isEmpty()) {
        return {};
    }
    const QString wrapping = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString Format::dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString Format::number(int64_t value) {
    return QLocale().toString(static_cast<qlonglong>(value));
}

QString Format::ids(const std::vector<NodeId>& nodes) {
    QStringList numbers;
    for (const NodeId node : nodes) {
        numbers << id(node);
    }
    return '{' + numbers.join(',') + '}';
}

QString Format::phrase(const cluster::Phrase& phrase) {
    std::vector<std::string> arguments = phrase.arguments;
    if (endsWithMessage(phrase)) {
        arguments.back() = inUsersLanguage(arguments.back());
    }
    return text(cluster::fillIn(
        QCoreApplication::translate(cluster::phraseContext, phrase.text.c_str()).toStdString(), arguments));
}

QString Format::bytes(int64_t bytes) {
    return bytes < 1000 ? tr("%1 B").arg(bytes)
                        : QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString Format::byteRate(double bytesPerSecond) {
    return tr("%1/s").arg(bytes(std::llround(bytesPerSecond)));
}

QString Format::recordRate(double recordsPerSecond) {
    return tr("%Ln record(s)/s", nullptr, howMany(std::llround(recordsPerSecond)));
}

QString Format::duration(int64_t milliseconds) {
    const int64_t seconds = std::max<int64_t>(milliseconds, 0) / 1000;
    const int64_t hours = seconds / 3600;
    if (seconds < 120) {
        return tr("%1 s").arg(number(seconds));
    }
    if (hours < 2) {
        return tr("%1 min").arg(number(seconds / 60));
    }
    return hours < 48 ? tr("%1 h").arg(number(hours)) : tr("%Ln day(s)", nullptr, howMany(hours / 24));
}

QString Format::elapsed(int64_t milliseconds) {
    if (milliseconds < 1000) {
        return tr("%1 ms").arg(number(milliseconds));
    }
    return milliseconds < 10'000 && milliseconds % 1000 != 0
               ? tr("%L1 s").arg(static_cast<double>(milliseconds) / 1000, 0, 'f', 1)
               : duration(milliseconds);
}

QString Format::micros(int64_t microseconds) {
    return microseconds < 10'000 && microseconds % 1000 != 0
               ? tr("%L1 ms").arg(static_cast<double>(microseconds) / 1000, 0, 'f', 1)
               : elapsed(microseconds / 1000);
}

void Format::useSimulatedClock(bool simulated) {
    clockIsSimulated = simulated;
}

// The simulator's clock starts at midnight in UTC.
QDateTime Format::dateTime(Timestamp time) {
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(time);
    return clockIsSimulated ? local.toUTC() : local;
}

QString Format::clock(Timestamp time) {
    const QDateTime moment = dateTime(time);
    return moment.toString(clockPattern(moment));
}

QString Format::preciseClock(Timestamp time) {
    const QDateTime moment = dateTime(time);
    return moment.toString(clockPattern(moment) + ".zzz");
}

} // namespace vitrine::ui
