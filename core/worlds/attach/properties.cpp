#include "core/worlds/attach/properties.h"

#include "core/base/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <re2/re2.h>

namespace vitrine::attach {
namespace {

// JSON has the same `\u` escapes, surrogate pairs included.
std::string unescaped(std::string_view text) {
    std::string plain;
    for (size_t at = 0; at < text.size();) {
        size_t end = at;
        while (text.substr(std::min(end, text.size())).starts_with("\\u")) {
            end += 6;
        }
        if (end > at) {
            plain +=
                nlohmann::json::parse(fmt::format("\"{}\"", text.substr(at, end - at))).get<std::string>();
            at = end;
        } else if (text[at] == '\\' && at + 1 < text.size()) {
            const size_t control = std::string_view("tnrf").find(text[at + 1]);
            plain += control == std::string_view::npos ? text[at + 1] : "\t\n\r\f"[control];
            at += 2;
        } else {
            plain += text[at++];
        }
    }
    return plain;
}

/// Takes the next line if it is one of librdkafka's that has no escapes.
bool consumeLiteral(re2::StringPiece& rest, bool isLibrdkafkas, std::string& key, std::string& value) {
    constexpr std::string_view line =
        R"([ \t\f]*((?:schema\.registry\.)?(?:{}))[ \t\f]*=[ \t\f]*([^\r\n]*?)[ \t\f]*(?:\r\n?|\n|$))";
    static const RE2 own(
        fmt::format(line, R"(sasl\.(?:username|password)|ssl\.(?:ca|certificate|key)\.location)"));
    static const RE2 shared(
        fmt::format(line, R"(ssl\.key(?:store)?\.password|ssl\.keystore\.location|basic\.auth\.user\.info)"));
    return RE2::Consume(&rest, own, &key, &value) ||
           (isLibrdkafkas && RE2::Consume(&rest, shared, &key, &value));
}

/// It uses a name that only librdkafka knows, and none that only Java does.
bool isLibrdkafkaFile(re2::StringPiece text) {
    static const RE2 its(R"((?m)^[ \t]*(?:metadata\.broker\.list|sasl\.(?:username|password|mechanisms)|)"
                         R"(ssl\.(?:ca|certificate|key)\.(?:location|pem))\b)");
    static const RE2 javas(R"((?m)^[ \t]*(?:sasl\.jaas\.config|ssl\.truststore\.))");
    return RE2::PartialMatch(text, its) && !RE2::PartialMatch(text, javas);
}

/// The escapes of Java's `StreamTokenizer`.
std::string unquoted(const std::string& text) {
    static const RE2 part(R"((?s)([^\\]+)|\\([0-3][0-7]{2}|[0-7]{1,2})|\\(.))");
    std::string plain;
    std::array<std::string, 3> parts;
    auto& [run, octal, escaped] = parts;
    for (re2::StringPiece rest(text); RE2::Consume(&rest, part, &run, &octal, &escaped);) {
        const size_t control =
            escaped.size() == 1 ? std::string_view("abfnrtv").find(escaped) : std::string_view::npos;
        plain += !octal.empty() ? unescaped(fmt::format("\\u{:04x}", std::stoi(octal, nullptr, 8)))
                 : control != std::string_view::npos ? std::string(1, "\a\b\f\n\r\t\v"[control])
                                                     : run + escaped;
    }
    return plain;
}

} // namespace

Settings parseProperties(std::string_view text) {
    static const RE2 skipped(R"([ \t\f]*(?:[#!][^\r\n]*)?(?:\r\n?|\n|$))");
    static const RE2 entry(R"([ \t\f]*((?:\\.|[^\\=:\s])*)[ \t\f]*[=:]?[ \t\f]*)"
                           R"(((?:\\\r\n|\\[\s\S]|[^\\\r\n])*)\\?(?:\r\n?|\n|$))");
    static const RE2 continuation(R"(((?:^|[^\\])(?:\\\\)*)\\(?:\r\n?|\n)[ \t\f]*)");
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const bool isLibrdkafkas = isLibrdkafkaFile({text.data(), text.size()});
    Settings properties;
    for (re2::StringPiece rest(text.data(), text.size()); !rest.empty();) {
        const auto mistake = [before = text.substr(0, text.size() - rest.size())](std::string_view why) {
            return std::runtime_error(fmt::format("Line {}: {}", std::ranges::count(before, '\n') + 1, why));
        };
        std::string key;
        std::string value;
        if (RE2::Consume(&rest, skipped)) {
            continue;
        }
        if (consumeLiteral(rest, isLibrdkafkas, key, value)) {
            properties[key] = value;
            continue;
        }
        if (!RE2::Consume(&rest, entry, &key, &value) || key.contains('\0')) {
            throw mistake("This is not UTF-8 text. Save the file as UTF-8.");
        }
        while (RE2::Replace(&value, continuation, "\\1")) {
        }
        try {
            properties[unescaped(key)] = unescaped(value);
        } catch (const nlohmann::json::exception&) {
            throw mistake("Four hexadecimal digits must follow \\u. Write a backslash itself as \\\\.");
        }
    }
    return properties;
}

std::optional<std::string> jaasOption(std::string_view config, std::string_view name) {
    static const RE2 comment(R"re((?s)("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|//[^\r\n]*|/\*.*?(?:\*/|$))re");
    // Lines of a properties file that are continued cannot be commented out with #, but people try.
    static const RE2 option(
        R"re((?s);|(#?\s*[\w.$-]+)\s*=\s*(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|([^\s;]+)))re");
    std::string text(config);
    RE2::GlobalReplace(&text, comment, "\\1 ");
    std::optional<std::string> found;
    std::array<std::string, 4> parts;
    auto& [key, quoted, singleQuoted, bare] = parts;
    for (re2::StringPiece rest(text);
         RE2::FindAndConsume(&rest, option, &key, &quoted, &singleQuoted, &bare) && !key.empty();) {
        if (trim(key) == name) {
            found = unquoted(quoted + singleQuoted) + bare;
        }
    }
    return found;
}

} // namespace vitrine::attach
