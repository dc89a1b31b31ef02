#pragma once

#include <string>
#include <string_view>
#include <vector>

class QIODevice;

namespace vitrine::ui {

/// Translates the engine's messages, which reach the window as finished English, since Kafka's clients and
/// the command line get them too. It finds the templates that a message was made from, and fills in their
/// translations. translations/engine_errors.py collects the templates.
class EngineText {
public:
    /// From a .ts file.
    explicit EngineText(QIODevice& file);
    static const EngineText& portuguese();

    /// What it does not know stays as it is, and so does each argument that a translation writes as `%1`. One
    /// that it writes as `%L1` holds the engine's own words, and is translated too.
    std::string translate(std::string_view english) const;

private:
    /// Texts with a placeholder between each two.
    struct Pattern {
        struct Placeholder {
            size_t index = 0;
            bool isTranslated = false;
        };

        explicit Pattern(std::string_view text);

        std::vector<std::string> texts;
        std::vector<Placeholder> placeholders;
    };

    struct Template {
        Pattern source;
        Pattern translation;
    };

    class Parser;

    std::vector<Template> templates_;
};

} // namespace vitrine::ui
