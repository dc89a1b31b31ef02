#include "core/base/time_text.h"

#include "core/base/text.h"

#include <algorithm>

namespace vitrine {
namespace {

/// Takes pieces from the front of a text, and remembers whether one was missing.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    bool isAtEnd() const { return rest_.empty(); }
    bool isWhole() const { return isAtEnd() && !failed_; }
    bool isAtDigit() const { return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; }

    bool skip(std::string_view word) {
        const bool found = rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    void require(bool condition) { failed_ = failed_ || !condition; }

    std::string_view digits(size_t most) {
        const auto taken = rest_.substr(0, std::min(rest_.find_first_not_of("0123456789"), most));
        rest_.remove_prefix(taken.size());
        require(!taken.empty());
        return taken;
    }

    int field(size_t width, int highest) {
        const auto taken = digits(width);
        const auto value = static_cast<int>(parseInteger(taken).value_or(0));
        require(taken.size() == width && value <= highest);
        return value;
    }

    /// The billionths after a decimal point, if one comes.
    int64_t fraction() {
        return skip(".") ? parseInteger((std::string(digits(9)) + "000000000").substr(0, 9)).value_or(0) : 0;
    }

private:
    std::string_view rest_;
    bool failed_ = false;
};

struct Unit {
    std::string_view name;
    Milliseconds length;
};

/// A run of numbers, each with one of `units`.
Milliseconds takeAmounts(Scanner& in, std::initializer_list<Unit> units) {
    constexpr Milliseconds longest = 24h * 365 * 1000;
    Milliseconds total{};
    do {
        const int64_t whole = parseInteger(in.digits(9)).value_or(0);
        const int64_t thousandths = in.fraction() / 1'000'000;
        const auto* unit =
            std::ranges::find_if(units, [&](const Unit& known) { return in.skip(known.name); });
        in.require(unit != units.end());
        if (unit != units.end()) {
            total = std::min(longest, total + unit->length * whole + unit->length * thousandths / 1000);
        }
    } while (in.isAtDigit());
    return total;
}

ExactTime takeTimeOfDay(Scanner& in) {
    ExactTime time{int64_t{3600} * in.field(2, 23)};
    in.require(in.skip(":"));
    time.seconds += int64_t{60} * in.field(2, 59);
    if (in.skip(":")) {
        time.seconds += in.field(2, 59);
        time.nanoseconds = in.fraction();
    }
    return time;
}

std::chrono::seconds takeZone(Scanner& in) {
    if (in.isAtEnd() || in.skip("Z")) {
        return {};
    }
    const bool east = in.skip("+");
    in.require(east || in.skip("-"));
    std::chrono::seconds offset = 1h * in.field(2, 18);
    if (in.skip(":") || !in.isAtEnd()) {
        offset += 1min * in.field(2, 59);
    }
    return east ? offset : -offset;
}

} // namespace

std::optional<int64_t> ExactTime::inUnits(int decimals) const {
    int64_t perSecond = 1;
    for (int count = 0; count < decimals; ++count) {
        perSecond *= 10;
    }
    const int64_t unit = 1'000'000'000 / perSecond;
    // The earliest time fits, though its whole second does not.
    const int64_t carried = seconds < 0 ? 1 : 0;
    int64_t units = 0;
    return nanoseconds % unit != 0 || __builtin_mul_overflow(seconds + carried, perSecond, &units) ||
                   __builtin_add_overflow(units, (nanoseconds / unit) - (carried * perSecond), &units)
               ? std::nullopt
               : std::optional(units);
}

std::optional<ExactTime> parseExactTime(std::string_view text) {
    Scanner in(text);
    const std::chrono::year year(in.field(4, 9999));
    in.require(in.skip("-"));
    const int month = in.field(2, 12);
    in.require(in.skip("-"));
    const std::chrono::year_month_day date = year / month / in.field(2, 31);
    ExactTime time;
    if (in.skip("T") || in.skip(" ")) {
        time = takeTimeOfDay(in);
        time.hasZone = !in.isAtEnd();
        time.seconds -= takeZone(in).count();
    }
    time.seconds += std::chrono::sys_seconds(std::chrono::sys_days(date)).time_since_epoch().count();
    return in.isWhole() && date.ok() ? std::optional(time) : std::nullopt;
}

std::optional<ExactTime> parseTimeOfDay(std::string_view text) {
    Scanner in(text);
    const ExactTime time = takeTimeOfDay(in);
    return in.isWhole() ? std::optional(time) : std::nullopt;
}

std::optional<Timestamp> parseDateTime(std::string_view text) {
    const auto time = parseExactTime(text);
    // Negative timestamps mean "earliest" and "latest" to Kafka.
    return time ? std::optional(
                      std::max<Timestamp>(0, (time->seconds * 1000) + (time->nanoseconds / 1'000'000)))
                : std::nullopt;
}

std::optional<Milliseconds> parseDuration(std::string_view text) {
    Scanner in(text);
    Milliseconds total{};
    if (!in.skip("P")) {
        total = takeAmounts(in, {{"d", 24h}, {"h", 1h}, {"ms", 1ms}, {"min", 1min}, {"m", 1min}, {"s", 1s}});
    } else {
        if (!text.starts_with("PT")) {
            total = takeAmounts(in, {{"D", 24h}});
        }
        if (in.skip("T")) {
            total += takeAmounts(in, {{"H", 1h}, {"M", 1min}, {"S", 1s}});
        }
    }
    return in.isWhole() ? std::optional(total) : std::nullopt;
}

} // namespace vitrine
