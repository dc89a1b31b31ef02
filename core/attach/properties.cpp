#include "core/attach/properties.h"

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

} // namespace

Settings parseProperties(std::string_view text) {
    static const RE2 skipped(R"([ \t\f]*(?:[#!][^\r\n]*)?(?:\r\n?|\n|$))");
    static const RE2 entry(R"([ \t\f]*((?:\\.|[^\\=:\s])*)[ \t\f]*[=:]?[ \t\f]*)"
                           R"(((?:\\\r\n|\\[\s\S]|[^\\\r\n])*)\\?(?:\r\n?|\n|$))");
    static const RE2 continuation(R"(((?:^|[^\\])(?:\\\\)*)\\(?:\r\n?|\n)[ \t\f]*)");
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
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
    static const RE2 option(R"re(([\w.]+)\s*=\s*(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|([^\s;]+)))re");
    static const RE2 escape(R"(\\(.))");
    std::array<std::string, 4> parts;
    auto& [key, quoted, singleQuoted, bare] = parts;
    for (re2::StringPiece rest(config.data(), config.size());
         RE2::FindAndConsume(&rest, option, &key, &quoted, &singleQuoted, &bare);) {
        if (key == name) {
            quoted += singleQuoted;
            RE2::GlobalReplace(&quoted, escape, "\\1");
            return quoted + bare;
        }
    }
    return std::nullopt;
}

} // namespace vitrine::attach
