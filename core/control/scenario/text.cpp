#include "core/control/scenario/text.h"

#include "core/base/text.h"
#include <fmt/format.h>

namespace vitrine::scenario {

Text::Text(const Tree& tree, const Names* names) {
    const bool isTranslated = tree.kind == Tree::Kind::Map;
    if (isTranslated && (tree.find("en") != nullptr || tree.find("pt_BR") != nullptr)) {
        tree.allow({"en", "pt_BR"});
    } else {
        tree.scalar();
    }
    for (const Tree& version : isTranslated ? tree.items : std::vector{tree}) {
        std::vector<Piece>& pieces = versions_[isTranslated ? version.key : "en"];
        std::string_view rest = trim(version.scalar());
        while (names != nullptr && rest.contains('{')) {
            const size_t open = rest.find('{');
            const size_t close = rest.find('}', open);
            if (rest.substr(open).starts_with("{{")) {
                pieces.push_back({std::string(rest.substr(0, open + 1))});
                rest.remove_prefix(open + 2);
                continue;
            }
            if (close == std::string_view::npos) {
                version.reject("A '{' is never closed. End the figure with '}', or write '{{' for a brace.");
            }
            pieces.push_back({std::string(rest.substr(0, open)),
                              Quantity::parse(rest.substr(open + 1, close - open - 1), version, *names)});
            rest.remove_prefix(close + 1);
        }
        pieces.push_back({std::string(rest)});
    }
}

Text Text::measured(Facts& facts) const {
    Text copy = *this;
    for (auto& [language, pieces] : copy.versions_) {
        for (Piece& piece : pieces) {
            piece.value = piece.quantity.formula ? piece.quantity.formula(facts) : 0;
        }
    }
    return copy;
}

std::string Text::in(std::string_view language, const Write& write) const {
    std::string text;
    if (!empty()) {
        for (const Piece& piece : (has(language) ? versions_.find(language) : versions_.begin())->second) {
            text += piece.words + (piece.quantity.formula ? write(piece.value, piece.quantity.unit) : "");
        }
    }
    return text;
}

std::string Text::plainly(int64_t value, Unit unit) {
    if (unit != Unit::Count && value >= 1000) {
        return fmt::format("{:.1f} {}", static_cast<double>(value) / 1000,
                           unit == Unit::Duration ? "s" : "kB");
    }
    return fmt::to_string(value) + (unit == Unit::Duration ? " ms" : unit == Unit::Bytes ? " B" : "");
}

} // namespace vitrine::scenario
