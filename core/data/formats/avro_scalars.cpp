#include "core/data/formats/avro_scalars.h"

#include "core/base/byte_io.h"
#include "core/base/digits.h"
#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/data/formats/avro_binary.h"
#include "core/data/formats/avro_logical.h"
#include <algorithm>
#include <bit>
#include <charconv>
#include <fmt/format.h>
#include <utility>

namespace vitrine::registry {

namespace {

/// Whether it could be a whole number with one mark in it, as in `1,234`.
bool looksLikeThousands(std::string_view number, char mark) {
    const std::string_view digits = number.substr(std::min(number.find_first_not_of("+-"), number.size()));
    const size_t at = digits.find(mark);
    return at >= 1 && at <= 3 && at + 4 == digits.size() && !digits.starts_with('0') &&
           digits.find_first_not_of("0123456789", at + 1) == std::string_view::npos;
}

/// Spreadsheets write `19,99`, `1.234,5` and `1,234,567`. Empty for `1,234`, which has two readings.
std::string plainNumberIn(std::string_view cell) {
    const size_t first = cell.find_first_of(".,");
    const size_t last = cell.find_last_of(".,");
    std::string number(cell);
    if (first == last) {
        std::ranges::replace(number, ',', '.');
        return looksLikeThousands(cell, ',') ? "" : number;
    }
    const char mark = cell[first];
    const size_t end = cell[last] == mark ? cell.size() : last;
    bool isGrouped = (end - first) % 4 == 0 && looksLikeThousands(cell.substr(0, first + 4), mark);
    for (size_t at = first; at < end; ++at) {
        isGrouped &= (at - first) % 4 == 0 ? cell[at] == mark : cell[at] >= '0' && cell[at] <= '9';
    }
    std::erase(number, mark);
    std::ranges::replace(number, ',', '.');
    return isGrouped ? number : "";
}

std::optional<Bytes> fromLatin1(const JsonNode& value) {
    Bytes raw;
    for (size_t at = 0; at < value.text.size(); ++at) {
        const auto byte = static_cast<uint8_t>(value.text[at]);
        if (byte > 0xc3) {
            return std::nullopt;
        }
        raw += static_cast<char>(byte < 0x80 ? byte : (byte << 6) | (value.text[++at] & 0x3f));
    }
    return value.isString() ? std::optional(raw) : std::nullopt;
}

/// Whether somebody may have typed it, as `$19.99` or `n/a`, rather than have meant those bytes.
bool looksTyped(ByteView raw) {
    const auto isVisible = [](unsigned char byte) { return byte >= ' ' && byte < 0x7f; };
    return raw.empty() ||
           (std::ranges::any_of(raw, isVisible) && std::ranges::all_of(raw, [&](unsigned char byte) {
                return isVisible(byte) || byte >= 0xa0 || byte == '\t' || byte == '\r' || byte == '\n';
            }));
}

class ScalarEncoder {
public:
    ScalarEncoder(const AvroType& type, const JsonNode& value, Source source)
        : type_(type), value_(value), source_(source),
          logical_(source == Source::Default ? AvroType::Logical::None : type.logical),
          word_(isCell() ? trim(value.text) : value.text) {}

    std::optional<Encoded> encode() const {
        using Kind = AvroType::Kind;
        const auto ifSo = [](bool fits, Bytes bytes) {
            return fits ? std::optional(Encoded{std::move(bytes)}) : std::nullopt;
        };
        switch (type_.kind) {
        case Kind::Null:
            return ifSo(value_.isNull(), "");
        case Kind::Boolean:
            return ifSo((isCell() || value_.kind == JsonNode::Kind::Boolean) &&
                            (lowerCase(word_) == "true" || lowerCase(word_) == "false"),
                        Bytes(1, lowerCase(word_) == "true" ? '\1' : '\0'));
        case Kind::Int:
        case Kind::Long:
            return integer();
        case Kind::Float:
            return real<float, uint32_t>();
        case Kind::Double:
            return real<double, uint64_t>();
        case Kind::String:
            return ifSo(value_.isString(), avroSized(value_.text));
        case Kind::Enum: {
            const auto symbol = std::ranges::find(type_.symbols, word_);
            return ifSo(value_.isString() && symbol != type_.symbols.end(),
                        avroNumber(symbol - type_.symbols.begin()));
        }
        case Kind::Bytes:
        case Kind::Fixed:
            return binary();
        default:
            return std::nullopt;
        }
    }

private:
    bool isCell() const { return source_ == Source::Cell; }
    /// Empty if it is none.
    std::string number() const {
        return isCell() ? plainNumberIn(word_) : value_.isNumber() ? value_.text : "";
    }
    bool hasFraction() const { return number().find_first_of(".eE") != std::string::npos; }

    /// `1.000` may be a thousand, and `1.23457E+15` is what a spreadsheet left of an id. Spreadsheets count
    /// days from 1900, and a timestamp that lands before 1973 was probably counted in a larger unit.
    bool isDoubtful(int64_t whole) const {
        using enum AvroType::Logical;
        return looksLikeThousands(word_, '.') || word_.find_first_of("eE") != std::string_view::npos ||
               logical_ == Date || logical_ == Time ||
               (logical_ != None &&
                (whole < timeFromText(type_, "1973-01-01") || whole > timeFromText(type_, "2260-01-01")));
    }

    std::optional<Encoded> integer() const {
        const bool isTime = logical_ != AvroType::Logical::None;
        if (const auto time = isTime && value_.isString() ? timeFromText(type_, word_) : std::nullopt) {
            return Encoded{avroNumber(*time)};
        }
        const auto digits = Digits::parse(number());
        const auto whole = digits ? digits->toInteger() : std::nullopt;
        if (!whole || (type_.kind == AvroType::Kind::Int && !std::in_range<int32_t>(*whole)) ||
            (isCell() && isDoubtful(*whole))) {
            return std::nullopt;
        }
        return Encoded{avroNumber(*whole), hasFraction() ? 3 : isTime ? 1 : 0};
    }

    template <typename Real, typename Bits>
    std::optional<Encoded> real() const {
        const bool isSpecial =
            value_.isString() && (word_ == "NaN" || word_ == "Infinity" || word_ == "-Infinity");
        const std::string text = isSpecial ? std::string(word_) : number();
        const auto digits = Digits::parse(text);
        Real stored = 0;
        if ((!digits && !isSpecial) ||
            std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), text.data() + text.size(), stored)
                    .ec != std::errc()) {
            return std::nullopt;
        }
        // Its digits are kept if they are the shortest that give it, or what rounding it to as many gives.
        if (digits && source_ != Source::Default && digits != Digits::parse(fmt::to_string(stored)) &&
            digits != Digits::parse(fmt::format("{:.{}e}", static_cast<double>(stored),
                                                std::min<size_t>(digits->significant.size() - 1, 700)))) {
            return std::nullopt;
        }
        Encoded encoded{{}, (sizeof(Real) == sizeof(float) ? 1 : 0) + (isSpecial || !hasFraction() ? 2 : 0)};
        appendInteger(encoded.bytes, std::byteswap(std::bit_cast<Bits>(stored)));
        return encoded;
    }

    std::optional<Encoded> binary() const {
        using enum AvroType::Logical;
        const bool isDecimal = logical_ == Decimal || logical_ == BigDecimal;
        const std::string text = isDecimal && isCell() ? number() : std::string(trim(value_.text));
        std::optional<Bytes> raw = logical_ != None && (value_.isString() || (isDecimal && value_.isNumber()))
                                       ? logicalBytesFromText(type_, text)
                                       : std::nullopt;
        const bool isAsPrinted = logical_ == None || (raw && isDecimal == (value_.isNumber() || isCell()));
        if (!raw) {
            raw = fromLatin1(value_);
            if (!raw || (logical_ != None && looksTyped(*raw))) {
                return std::nullopt;
            }
        }
        const bool isFixed = type_.kind == AvroType::Kind::Fixed;
        return isFixed && raw->size() != type_.size
                   ? std::nullopt
                   : std::optional(Encoded{isFixed ? *raw : avroSized(*raw), isAsPrinted ? 0 : 1});
    }

    const AvroType& type_;
    const JsonNode& value_;
    Source source_;
    AvroType::Logical logical_;
    std::string_view word_;
};

} // namespace

std::optional<Encoded> encodeScalar(const AvroType& type, const JsonNode& value, Source source) {
    return ScalarEncoder(type, value, source).encode();
}

} // namespace vitrine::registry
