#include "ui/model/engine_text.h"

#include "core/base/text.h"

#include <QFile>
#include <QXmlStreamReader>

#include <array>
#include <map>

namespace vitrine::ui {

namespace {

/// Where one message may end and another begin: at a space after punctuation, but not within quotes.
std::vector<size_t> seamsOfMessage(std::string_view text) {
    std::vector<size_t> seams;
    bool isQuoted = false;
    for (size_t at = 0; at + 1 < text.size(); ++at) {
        if (text[at] == '\'') {
            isQuoted = isQuoted ? !std::string_view(" .,:;?)").contains(text[at + 1])
                                : at == 0 || text[at - 1] == ' ';
        } else if (!isQuoted && std::string_view(".:?").contains(text[at]) &&
                   (text[at + 1] == ' ' || text[at + 1] == '\n')) {
            seams.push_back(at + 1);
        }
    }
    return seams;
}

} // namespace

/// A message may be several in a row, and each may hold others. Of all the ways to read it, this takes the
/// one in which templates account for the most characters.
class EngineText::Parser {
public:
    struct Reading {
        size_t known = 0;
        std::string text;
    };

    explicit Parser(const std::vector<Template>& templates) : templates_(templates) {}

    Reading read(std::string_view padded) {
        const std::string_view text = trim(padded);
        if (text.empty()) {
            return {0, std::string(padded)};
        }
        const auto before = static_cast<size_t>(text.data() - padded.data());
        Reading reading = readRow(text);
        reading.text.insert(0, padded.substr(0, before)).append(padded.substr(before + text.size()));
        return reading;
    }

private:
    using Arguments = std::array<std::string_view, 9>;

    static void keepBetter(Reading& best, Reading other) {
        if (other.known > best.known) {
            best = std::move(other);
        }
    }

    /// So that no text, however odd, holds up the window.
    bool mayGoOn() { return ++steps_ < 20'000; }

    Reading readRow(std::string_view text) {
        if (const auto earlier = rows_.find(text); earlier != rows_.end()) {
            return earlier->second;
        }
        Reading best = readOne(text);
        for (const size_t seam : seamsOfMessage(text)) {
            if (mayGoOn()) {
                const Reading first = readOne(text.substr(0, seam));
                const Reading rest = read(text.substr(seam));
                keepBetter(best, {first.known + rest.known, first.text + rest.text});
            }
        }
        return rows_[text] = best;
    }

    Reading readOne(std::string_view text) {
        Reading best{0, std::string(text)};
        if (!mayGoOn()) {
            return best;
        }
        for (const Template& each : templates_) {
            const std::vector<std::string>& texts = each.source.texts;
            if (text.starts_with(texts.front()) && text.ends_with(texts.back())) {
                match(each, text.substr(texts.front().size()), 0, {}, best);
            }
        }
        // The engine makes a sentence of a clause by adding a full stop.
        if (best.known == 0 && text.ends_with('.') && !text.ends_with("..")) {
            best = readOne(text.substr(0, text.size() - 1));
            best.text += '.';
        }
        return best;
    }

    /// Tries each way to share `rest` among the placeholders from `next` on.
    void match(const Template& entry, std::string_view rest, size_t next, Arguments arguments,
               Reading& best) {
        const Pattern& source = entry.source;
        if (next == source.placeholders.size()) {
            if (rest.empty()) {
                keepBetter(best, fill(entry, arguments));
            }
            return;
        }
        const std::string& after = source.texts[next + 1];
        const bool isLast = next + 1 == source.placeholders.size();
        for (size_t at = isLast ? rest.rfind(after) : rest.find(after);
             at != std::string_view::npos && mayGoOn(); at = rest.find(after, at + 1)) {
            arguments.at(source.placeholders[next].index) = rest.substr(0, at);
            match(entry, rest.substr(at + after.size()), next + 1, arguments, best);
        }
    }

    Reading fill(const Template& entry, const Arguments& arguments) {
        Reading filled{0, entry.translation.texts.front()};
        for (const std::string& text : entry.source.texts) {
            filled.known += text.size();
        }
        for (size_t after = 1; const auto& [index, isTranslated] : entry.translation.placeholders) {
            const Reading argument =
                isTranslated ? read(arguments.at(index)) : Reading{0, std::string(arguments.at(index))};
            filled.known += argument.known;
            filled.text += argument.text + entry.translation.texts[after++];
        }
        return filled;
    }

    const std::vector<Template>& templates_;
    std::map<std::string_view, Reading> rows_;
    int steps_ = 0;
};

EngineText::Pattern::Pattern(std::string_view text) : texts(1) {
    while (!text.empty()) {
        const size_t digit = text.starts_with("%L") ? 2 : 1;
        if (text.front() == '%' && digit < text.size() && text[digit] >= '1' && text[digit] <= '9') {
            placeholders.push_back({static_cast<size_t>(text[digit] - '1'), digit == 2});
            texts.emplace_back();
            text.remove_prefix(digit + 1);
        } else {
            texts.back() += text.front();
            text.remove_prefix(1);
        }
    }
}

EngineText::EngineText(QIODevice& file) {
    std::string source;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"source") {
            source = xml.readElementText().toStdString();
        } else if (xml.name() == u"translation") {
            // One that equals its source marks a text that is no message.
            if (const std::string words = xml.readElementText().toStdString();
                !words.empty() && words != source) {
                templates_.push_back({Pattern(source), Pattern(words)});
            }
        }
    }
}

const EngineText& EngineText::portuguese() {
    static const EngineText loaded = [] {
        QFile file(":/errors_pt_BR.ts");
        file.open(QIODevice::ReadOnly);
        return EngineText(file);
    }();
    return loaded;
}

std::string EngineText::translate(std::string_view english) const {
    constexpr size_t longest = 4000;
    return english.size() > longest ? std::string(english) : Parser(templates_).read(english).text;
}

} // namespace vitrine::ui
