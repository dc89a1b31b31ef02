#include "core/worlds/filter/text_match.h"

#include "core/base/digits.h"
#include "core/base/json_tree.h"
#include "core/base/text.h"

#include <algorithm>
#include <re2/re2.h>

namespace vitrine::filter {

namespace {

std::pair<std::string_view, std::optional<std::string_view>> nameAndValue(std::string_view text) {
    const size_t equals = text.find('=');
    return {trim(text.substr(0, equals)),
            equals == std::string_view::npos ? std::nullopt : std::optional(trim(text.substr(equals + 1)))};
}

class FieldTest {
public:
    explicit FieldTest(std::string_view wanted) {
        const auto [path, value] = nameAndValue(wanted);
        for (const std::string_view step : split(path, ".")) {
            path_.emplace_back(Needle(step), parseInteger(step));
        }
        if (value) {
            text_.emplace(*value);
            number_ = Digits::parse(*value);
            quoted_ = unquoted(*value);
        }
    }

    bool operator()(const inspect::StoredRecord& record) const try {
        return record.value && isBelow(JsonNode::parse(*record.value), 0);
    } catch (const BadJson&) {
        return false;
    }

private:
    static std::optional<Needle> unquoted(std::string_view value) try {
        return value.starts_with('"') ? std::optional(Needle(JsonNode::parse(value).text)) : std::nullopt;
    } catch (const BadJson&) {
        return std::nullopt;
    }

    // An object may have both `id` and `ID`, so each member that fits is tried.
    bool isBelow(const JsonNode& node, size_t depth) const {
        if (depth == path_.size()) {
            return !text_ || holdsValue(node);
        }
        const auto& [name, index] = path_[depth];
        for (int64_t at = 0; const JsonNode& item : node.items) {
            if ((node.isArray() ? index == at++ : name.is(item.key)) && isBelow(item, depth + 1)) {
                return true;
            }
        }
        return false;
    }

    bool holdsValue(const JsonNode& field) const {
        return !field.isArray() && !field.isObject() &&
               (text_->is(field.text) ||
                (field.isNumber() && number_ && number_ == Digits::parse(field.text)) ||
                (field.isString() && quoted_ && quoted_->is(field.text)));
    }

    std::vector<std::pair<Needle, std::optional<int64_t>>> path_;
    std::optional<Needle> text_;
    std::optional<Digits> number_;
    std::optional<Needle> quoted_;
};

} // namespace

Needle::Needle(std::string_view text) {
    RE2::Options options(RE2::Quiet);
    options.set_literal(true);
    options.set_case_sensitive(false);
    options.set_encoding(isUtf8(text) ? RE2::Options::EncodingUTF8 : RE2::Options::EncodingLatin1);
    pattern_ = std::make_shared<const RE2>(std::string(text), options);
    if (!pattern_->ok()) {
        throw BadFilter("The text to look for is too long.");
    }
}

bool Needle::isIn(std::string_view bytes) const {
    return RE2::PartialMatch({bytes.data(), bytes.size()}, *pattern_);
}

bool Needle::is(std::string_view bytes) const {
    return RE2::FullMatch({bytes.data(), bytes.size()}, *pattern_);
}

RecordTest hasText(std::string_view text) {
    return [needle = Needle(text)](const inspect::StoredRecord& record) {
        const auto has = [&](const std::optional<Bytes>& bytes) { return bytes && needle.isIn(*bytes); };
        return has(record.key) || has(record.value) ||
               std::ranges::any_of(record.headers, [&](const auto& header) {
                   return needle.isIn(header.first) || has(header.second);
               });
    };
}

RecordTest hasTextInKey(std::string_view text) {
    return [needle = Needle(text)](const inspect::StoredRecord& record) {
        return record.key && needle.isIn(*record.key);
    };
}

RecordTest hasHeader(std::string_view wanted) {
    const auto given = nameAndValue(wanted);
    return [name = Needle(given.first),
            value = std::optional<Needle>(given.second)](const inspect::StoredRecord& record) {
        return std::ranges::any_of(record.headers, [&](const auto& header) {
            return name.is(header.first) && (!value || (header.second && value->is(*header.second)));
        });
    };
}

RecordTest hasJsonField(std::string_view wanted) {
    return FieldTest(wanted);
}

} // namespace vitrine::filter
