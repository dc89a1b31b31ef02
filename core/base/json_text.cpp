#include "core/base/json_text.h"

#include "core/base/text.h"

namespace vitrine {

namespace {

/// Calls `visit` with each position outside strings, and the brackets that are open around it.
void scanJson(std::string_view json, const auto& visit) {
    int depth = 0;
    for (size_t at = 0; at < json.size(); ++at) {
        if (json[at] != '"') {
            depth -= json[at] == ']' || json[at] == '}' ? 1 : 0;
            visit(at, depth);
            depth += json[at] == '[' || json[at] == '{' ? 1 : 0;
            continue;
        }
        for (++at; at < json.size() && json[at] != '"'; ++at) {
            at += json[at] == '\\' ? 1 : 0;
        }
    }
}

} // namespace

bool isNestedTooDeeply(std::string_view json) {
    bool tooDeep = false;
    scanJson(json, [&](size_t /*at*/, int depth) { tooDeep |= depth > maxJsonNesting; });
    return tooDeep;
}

std::string withoutWhitespace(std::string_view json) {
    std::string compact;
    size_t from = 0;
    scanJson(json, [&](size_t at, int /*depth*/) {
        if (std::string_view(" \t\r\n").contains(json[at])) {
            compact += json.substr(from, at - from);
            from = at + 1;
        }
    });
    return compact += json.substr(from);
}

std::vector<std::string_view> itemsOfArray(std::string_view json) {
    std::vector<std::string_view> items;
    size_t from = json.find('[') + 1;
    scanJson(json, [&](size_t at, int depth) {
        if ((json[at] == ',' && depth == 1) || (json[at] == ']' && depth == 0)) {
            if (const std::string_view item = trim(json.substr(from, at - from)); !item.empty()) {
                items.push_back(item);
            }
            from = at + 1;
        }
    });
    return items;
}

} // namespace vitrine
