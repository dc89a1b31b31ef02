#include "core/data/formats/avro_logical.h"

#include "core/base/digits.h"
#include "core/base/text.h"
#include "core/base/time_text.h"
#include "core/data/formats/avro_binary.h"
#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <fmt/ranges.h>
#include <ranges>

namespace vitrine::registry {

namespace {

using Logical = AvroType::Logical;

/// Converting a decimal takes the square of its length.
constexpr int mostDecimalDigits = 1000;
constexpr int64_t secondsInDay = 86'400;

struct LogicalName {
    std::string_view name;
    AvroType::Kind kind;
    Logical logical;
    int scale = 0;
    std::optional<size_t> size;
};

constexpr auto logicalNames = [] {
    using enum AvroType::Kind;
    return std::to_array<LogicalName>({{"decimal", Bytes, Logical::Decimal},
                                       {"decimal", Fixed, Logical::Decimal},
                                       {"big-decimal", Bytes, Logical::BigDecimal},
                                       {"uuid", Fixed, Logical::Uuid, 0, 16},
                                       {"duration", Fixed, Logical::Duration, 0, 12},
                                       {"date", Int, Logical::Date},
                                       {"time-millis", Int, Logical::Time, 3},
                                       {"time-micros", Long, Logical::Time, 6},
                                       {"timestamp-millis", Long, Logical::Timestamp, 3},
                                       {"timestamp-micros", Long, Logical::Timestamp, 6},
                                       {"timestamp-nanos", Long, Logical::Timestamp, 9},
                                       {"local-timestamp-millis", Long, Logical::LocalTimestamp, 3},
                                       {"local-timestamp-micros", Long, Logical::LocalTimestamp, 6},
                                       {"local-timestamp-nanos", Long, Logical::LocalTimestamp, 9}});
}();

/// In two's complement, with the highest byte first.
void negate(Bytes& number) {
    unsigned carry = 1;
    for (char& byte : number | std::views::reverse) {
        carry += static_cast<uint8_t>(~byte);
        byte = static_cast<char>(carry);
        carry >>= 8;
    }
}

bool hasTopBit(char byte) {
    return static_cast<uint8_t>(byte) >= 0x80;
}

std::string decimalToText(Bytes number, int64_t scale) {
    if (number.size() > mostDecimalDigits || scale > mostDecimalDigits || scale < -mostDecimalDigits) {
        throw AvroError("It has a decimal of more than 1,000 digits.");
    }
    const bool isNegative = !number.empty() && hasTopBit(number.front());
    if (isNegative) {
        negate(number);
    }
    std::string text;
    while (!number.erase(0, number.find_first_not_of('\0')).empty() || text.empty() ||
           std::ssize(text) <= scale) {
        unsigned rest = 0;
        for (char& byte : number) {
            rest = (rest << 8) | static_cast<uint8_t>(byte);
            byte = static_cast<char>(rest / 10);
            rest %= 10;
        }
        text += static_cast<char>('0' + rest);
    }
    if (scale > 0) {
        text.insert(static_cast<size_t>(scale), ".");
    }
    std::ranges::reverse(text);
    return fmt::format("{}{}{}", isNegative ? "-" : "", text, scale < 0 ? fmt::format("e{}", -scale) : "");
}

/// In as few bytes as hold it, or else in `size`.
std::optional<Bytes> decimalFromText(std::string_view text, int64_t scale, int precision, size_t size = 0) {
    const auto parsed = Digits::parse(text);
    const auto digits = parsed ? parsed->scaled(scale, precision) : std::nullopt;
    if (!digits) {
        return std::nullopt;
    }
    Bytes number(std::max(size, (digits->size() / 2) + 2), '\0');
    for (const char digit : *digits) {
        auto carry = static_cast<unsigned>(digit - '0');
        for (char& byte : number | std::views::reverse) {
            carry += static_cast<uint8_t>(byte) * 10U;
            byte = static_cast<char>(carry);
            carry >>= 8;
        }
    }
    if (parsed->isNegative) {
        negate(number);
    }
    while (number.size() > std::max<size_t>(size, 1) && number[0] == (hasTopBit(number[1]) ? '\xff' : '\0')) {
        number.erase(0, 1);
    }
    return number;
}

// Its scale is that of the text, so that 1.10 stays 1.10.
std::optional<Bytes> bigDecimalFromText(std::string_view text) {
    std::string place(text);
    const auto end =
        place.begin() + static_cast<ptrdiff_t>(std::min(place.find_first_of("eE"), place.size()));
    std::replace_if(place.begin(), end, [](char each) { return each >= '0' && each <= '9'; }, '1');
    const int64_t scale = -Digits::parse(place).value_or(Digits()).exponent;
    const auto number =
        std::abs(scale) <= mostDecimalDigits ? decimalFromText(text, scale, mostDecimalDigits) : std::nullopt;
    return number ? std::optional(avroSized(*number) + avroNumber(scale)) : std::nullopt;
}

std::string uuidToText(ByteView stored) {
    std::string text;
    for (const char byte : stored) {
        const bool startsGroup =
            text.size() == 8 || text.size() == 13 || text.size() == 18 || text.size() == 23;
        text += fmt::format("{}{:02x}", startsGroup ? "-" : "", static_cast<uint8_t>(byte));
    }
    return text;
}

std::optional<Bytes> uuidFromText(std::string_view text) {
    Bytes stored;
    for (size_t at = 0; text.size() == 36 && at + 2 <= text.size(); at += 2) {
        at += text[at] == '-' && (at == 8 || at == 13 || at == 18 || at == 23) ? 1 : 0;
        uint8_t byte = 0;
        if (std::from_chars(&text[at], &text[at] + 2, byte, 16).ptr != &text[at] + 2) {
            return std::nullopt;
        }
        stored += static_cast<char>(byte);
    }
    return stored.size() == 16 ? std::optional(stored) : std::nullopt;
}

std::string durationToText(ByteView stored) {
    const auto part = [&](size_t index) {
        return std::byteswap(loadBigEndian<uint32_t>(&stored[4 * index]));
    };
    return fmt::format("P{}M{}DT{}.{:03}S", part(0), part(1), part(2) / 1000, part(2) % 1000);
}

std::optional<Bytes> durationFromText(std::string_view text) {
    struct Unit {
        char letter;
        /// Months, days or milliseconds.
        size_t part;
        int64_t length;
    };
    constexpr auto units = std::to_array<Unit>({{'Y', 0, 12},
                                                {'M', 0, 1},
                                                {'W', 1, 7},
                                                {'D', 1, 1},
                                                {'H', 2, 3'600'000},
                                                {'M', 2, 60'000},
                                                {'S', 2, 1}});
    if (!text.starts_with('P') || text.size() < 3) {
        return std::nullopt;
    }
    const size_t mark = std::min(text.find('T'), text.size());
    std::string_view date = text.substr(1, mark - 1);
    std::string_view time = text.substr(std::min(mark + 1, text.size()));
    std::array<int64_t, 3> parts{};
    for (const Unit& unit : units) {
        std::string_view& rest = unit.part == 2 ? time : date;
        const size_t end = rest.find_first_not_of("0123456789.");
        const auto number =
            end < rest.size() && rest[end] == unit.letter ? Digits::parse(rest.substr(0, end)) : std::nullopt;
        if (const auto count = number ? number->scaled(unit.letter == 'S' ? 3 : 0, 10) : std::nullopt) {
            parts.at(unit.part) += parseInteger(*count).value_or(0) * unit.length;
            rest.remove_prefix(end + 1);
        }
    }
    Bytes stored;
    for (const int64_t part : parts) {
        appendInteger(stored, std::byteswap(static_cast<uint32_t>(part)));
    }
    return date.empty() && time.empty() && std::ranges::max(parts) <= UINT32_MAX ? std::optional(stored)
                                                                                 : std::nullopt;
}

} // namespace

void recognizeLogicalType(AvroType& type) {
    const auto property = [&](std::string_view key, const char* fallback) {
        const auto found = std::ranges::find(type.properties, key, &AvroType::Properties::value_type::first);
        return found != type.properties.end() ? found->second : fallback;
    };
    const std::string name = property("logicalType", "");
    const auto* known = std::ranges::find_if(logicalNames, [&](const LogicalName& each) {
        return each.kind == type.kind && each.size.value_or(type.size) == type.size &&
               name == fmt::format("\"{}\"", each.name);
    });
    if (known == logicalNames.end()) {
        return;
    }
    if (known->logical != Logical::Decimal) {
        type.logical = known->logical;
        type.scale = known->scale;
        return;
    }
    const int64_t precision = parseInteger(property("precision", "")).value_or(0);
    const int64_t scale = parseInteger(property("scale", "0")).value_or(-1);
    const double room = type.kind == AvroType::Kind::Fixed
                            ? ((8 * static_cast<double>(type.size)) - 1) * std::log10(2)
                            : INT32_MAX;
    if (precision > 0 && static_cast<double>(precision) <= room && scale >= 0 &&
        scale <= std::min<int64_t>(precision, mostDecimalDigits) && type.size <= mostDecimalDigits) {
        type.logical = Logical::Decimal;
        type.precision = static_cast<int>(std::min<int64_t>(precision, mostDecimalDigits));
        type.scale = static_cast<int>(scale);
    }
}

std::string describeLogicalType(const AvroType& type) {
    const std::string fraction(static_cast<size_t>(type.scale), '0');
    switch (type.logical) {
    case Logical::Decimal:
        return fmt::format("a decimal with up to {} digits before the point and {} after it",
                           type.precision - type.scale, type.scale);
    case Logical::BigDecimal:
        return "a decimal";
    case Logical::Uuid:
        return "a UUID";
    case Logical::Date:
        return "a date such as 2026-03-01";
    case Logical::Time:
        return "a time such as 12:30:00." + fraction;
    case Logical::Timestamp:
        return "a time such as 2026-03-01T12:30:00." + fraction + 'Z';
    case Logical::LocalTimestamp:
        return "a time without a zone, such as 2026-03-01T12:30:00." + fraction;
    case Logical::Duration:
        return "a duration such as P1M2DT3.500S";
    case Logical::None:
        break;
    }
    return type.describe();
}

std::optional<std::string> timeToText(const AvroType& type, int64_t stored) {
    using namespace std::chrono;
    const int64_t perSecond = ExactTime{1}.inUnits(type.scale).value();
    const int64_t perDay = type.logical == Logical::Date ? 1 : perSecond * secondsInDay;
    const int64_t day = (stored / perDay) - (stored % perDay < 0 ? 1 : 0);
    const int64_t within = ((stored % perDay) + perDay) % perDay;
    const auto isBefore = [&](int number) {
        return day < sys_days(year(number) / 1 / 1).time_since_epoch().count();
    };
    if (type.logical == Logical::Time ? day != 0 : isBefore(0) || !isBefore(10'000)) {
        return std::nullopt;
    }
    const year_month_day date{sys_days(days(day))};
    const std::string dateText =
        fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                    static_cast<unsigned>(date.day()));
    const int64_t second = within / perSecond;
    const std::string timeText = fmt::format("{:02}:{:02}:{:02}.{:0{}}", second / 3600, second / 60 % 60,
                                             second % 60, within % perSecond, type.scale);
    return type.logical == Logical::Date ? dateText
           : type.logical == Logical::Time
               ? timeText
               : dateText + 'T' + timeText + (type.logical == Logical::Timestamp ? "Z" : "");
}

std::optional<int64_t> timeFromText(const AvroType& type, std::string_view text) {
    const auto time = type.logical == Logical::Time ? parseTimeOfDay(text) : parseExactTime(text);
    const auto units = time && (!time->hasZone || type.logical == Logical::Timestamp)
                           ? time->inUnits(type.scale)
                           : std::nullopt;
    if (units && type.logical == Logical::Date) {
        return *units % secondsInDay == 0 ? std::optional(*units / secondsInDay) : std::nullopt;
    }
    return units;
}

std::string logicalBytesToJson(const AvroType& type, ByteView stored) {
    if (type.logical == Logical::BigDecimal) {
        ByteReader in(stored);
        const Bytes number(readAvroSized(in));
        const std::string text = decimalToText(number, readAvroNumber(in));
        return in.rest().empty() ? text : throw AvroError("It has bytes beyond a decimal's end.");
    }
    return type.logical == Logical::Decimal
               ? decimalToText(Bytes(stored), type.scale)
               : '"' + (type.logical == Logical::Uuid ? uuidToText(stored) : durationToText(stored)) + '"';
}

std::optional<Bytes> logicalBytesFromText(const AvroType& type, std::string_view text) {
    return type.logical == Logical::Decimal ? decimalFromText(text, type.scale, type.precision, type.size)
           : type.logical == Logical::BigDecimal ? bigDecimalFromText(text)
           : type.logical == Logical::Uuid       ? uuidFromText(text)
                                                 : durationFromText(text);
}

} // namespace vitrine::registry
