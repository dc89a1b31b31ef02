#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/time.h"
#include "core/observe/explain/explain.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QString>

#include <algorithm>
#include <vector>

namespace vitrine::ui {

/// Values as the user's locale writes them.
class Format {
    Q_DECLARE_TR_FUNCTIONS(Format)

public:
    static constexpr qsizetype maxTextLength = 2000;

    /// Anyone's text as one bounded line, without the characters that break lines or reverse them.
    static QString text(std::string_view utf8);
    /// A key or a value as one line: its text, or its first bytes in hex if it is none.
    static QString content(std::string_view bytes);
    static QString name(const TopicPartition& partition) { return text(partition.toString()); }
    /// What the engine or a library has said in English, as `text`. It is translated if it is known.
    static QString message(std::string_view english);
    static QString error(const Error& error) { return message(error.text()); }
    /// A member id with its UUID cut to the last four digits: `rdkafka (79cd)`.
    static QString member(std::string_view memberId);
    /// A tooltip that shows `text` as it is. Qt would otherwise guess whether it is markup.
    static QString tooltip(const QString& text);
    /// Joins the parts that are not empty with middle dots.
    static QString dotted(QStringList parts);

    static QString number(int64_t value);
    static QString number(Offset offset) { return number(raw(offset)); }
    static QString id(NodeId node) { return QString::number(raw(node)); }
    /// `{3,1}`
    static QString ids(const std::vector<NodeId>& nodes);
    /// In the user's language.
    static QString phrase(const cluster::Phrase& phrase);
    static QString bytes(int64_t bytes);
    static QString byteRate(double bytesPerSecond);
    static QString recordRate(double recordsPerSecond);
    /// In its largest whole unit.
    static QString duration(int64_t milliseconds);
    /// `340 ms`, `2.5 s`, and from two minutes on as `duration`.
    static QString elapsed(int64_t milliseconds);
    static QString micros(int64_t microseconds);

    /// A simulated run shows the time since it began, in place of the time of day.
    static void useSimulatedClock(bool simulated);
    static QDateTime dateTime(Timestamp time);
    static QString clock(Timestamp time);
    static QString preciseClock(Timestamp time);
};

/// The `n` of a plural.
inline int howMany(int64_t count) {
    return static_cast<int>(std::clamp<int64_t>(count, 0, INT32_MAX));
}

inline int howMany(const std::ranges::sized_range auto& items) {
    return howMany(std::ssize(items));
}

} // namespace vitrine::ui
