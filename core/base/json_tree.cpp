#include "core/base/json_tree.h"

#include "core/base/json_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace vitrine {

namespace {

/// Cuts up JSON that is known to be valid.
class TreeCutter {
public:
    explicit TreeCutter(std::string_view json) : json_(json) {}

    JsonNode cut(int depth) {
        using enum JsonNode::Kind;
        const char first = next();
        const size_t start = at_;
        JsonNode node;
        if (depth > maxJsonNesting) {
            throw BadJson(start, "it is nested more than 100 levels deep");
        }
        if (first == '[' || first == '{') {
            node.kind = first == '[' ? Array : Object;
            for (++at_; next() != ']' && json_[at_] != '}';) {
                std::string key = node.isObject() ? cutString() : "";
                node.items.push_back(cut(depth + 1));
                node.items.back().key = std::move(key);
            }
            ++at_;
        } else if (first == '"') {
            node = {.kind = String, .text = cutString()};
        } else {
            at_ = std::min(json_.find_first_not_of("+-.0123456789Eaeflnrstu", at_), json_.size());
            node = {.kind = first == 'n'                   ? Null
                            : first == 't' || first == 'f' ? Boolean
                                                           : Number,
                    .text = std::string(json_.substr(start, at_ - start))};
        }
        node.source = json_.substr(start, at_ - start);
        return node;
    }

private:
    /// Passes a byte-order mark, blanks, separators and comments.
    char next() {
        while (json_[at_ = json_.find_first_not_of(" \t\r\n,:\xef\xbb\xbf", at_)] == '/') {
            at_ = json_[at_ + 1] == '*' ? json_.find("*/", at_ + 2) + 2 : json_.find_first_of("\r\n", at_);
        }
        return json_[at_];
    }

    std::string cutString() {
        const size_t start = at_;
        for (++at_; json_[at_] != '"'; ++at_) {
            at_ += json_[at_] == '\\' ? 1 : 0;
        }
        const std::string_view quoted = json_.substr(start, ++at_ - start);
        return quoted.contains('\\') ? nlohmann::json::parse(quoted).get<std::string>()
                                     : std::string(quoted.substr(1, quoted.size() - 2));
    }

    std::string_view json_;
    size_t at_ = 0;
};

} // namespace

void JsonNode::check(std::string_view json, bool mayHaveComments) try {
    // The library takes a zero byte for the end, and would lose what follows.
    if (json.contains('\0')) {
        throw BadJson(json.find('\0'), "it holds a zero byte");
    }
    // Only `parse` tells why.
    if (!nlohmann::json::accept(json, mayHaveComments)) {
        std::ignore = nlohmann::json::parse(json, nullptr, true, mayHaveComments);
    }
} catch (const nlohmann::json::exception& error) {
    const auto* syntax = dynamic_cast<const nlohmann::json::parse_error*>(&error);
    const std::string_view why = error.what();
    throw BadJson(syntax != nullptr ? syntax->byte - 1 : 0,
                  std::string(why.substr(why.find(syntax != nullptr ? ": " : "] ") + 2, 160)));
}

JsonNode JsonNode::parse(std::string_view json, bool mayHaveComments) {
    check(json, mayHaveComments);
    return TreeCutter(json).cut(0);
}

const JsonNode* JsonNode::find(std::string_view name) const {
    const auto found = std::ranges::find(items.rbegin(), items.rend(), name, &JsonNode::key);
    return isObject() && found != items.rend() ? &*found : nullptr;
}

bool isUtf8(std::string_view text) try {
    jsonString(text);
    return true;
} catch (const BadJson&) {
    return false;
}

std::string jsonString(std::string_view text) try {
    return nlohmann::json(text).dump();
} catch (const nlohmann::json::type_error&) {
    throw BadJson(0, "it is not UTF-8");
}

} // namespace vitrine
