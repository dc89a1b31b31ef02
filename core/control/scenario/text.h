#pragma once

#include "core/control/scenario/formula.h"

namespace vitrine::scenario {

/// Words for people, in one language or several. What stands in braces is measured in the run.
class Text {
public:
    using Write = std::function<std::string(int64_t, Unit)>;

    Text() = default;
    /// Without `names`, braces are only braces.
    explicit Text(const Tree& tree, const Names* names = nullptr);

    bool empty() const { return versions_.empty(); }
    bool has(std::string_view language) const { return versions_.contains(language); }
    /// A copy that holds its figures as they are now.
    Text measured(Facts& facts) const;
    /// In English if it lacks that language, and else in any.
    std::string in(std::string_view language = "en", const Write& write = plainly) const;

    static std::string plainly(int64_t value, Unit unit);

private:
    struct Piece {
        std::string words;
        /// After the words.
        Quantity quantity;
        int64_t value = 0;
    };

    std::map<std::string, std::vector<Piece>, std::less<>> versions_;
};

} // namespace vitrine::scenario
