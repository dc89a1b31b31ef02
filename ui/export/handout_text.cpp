#include "ui/export/handout_text.h"

#include "core/control/scenario/markup.h"
#include "ui/export/output.h"
#include "ui/lessons/guide.h"
#include "ui/model/language.h"

namespace vitrine::ui {

namespace {

QString htmlOfRun(const scenario::TextRun& run) {
    const QString text = escapedHtml(QString::fromStdString(run.text));
    const QString code = run.isCode ? "<code>" + text + "</code>" : text;
    return run.isEmphasis ? "<strong>" + code + "</strong>" : code;
}

} // namespace

QString escapedHtml(const QString& text) {
    return printable(text).toHtmlEscaped();
}

QString HandoutText::anchorOf(const scenario::Term& term) const {
    return "term-" + QString::number(&term - glossary_.terms.data());
}

QString HandoutText::operator()(const scenario::Text& text) {
    QString html;
    std::set<const scenario::Term*> linked;
    for (const scenario::TextRun& run :
         scenario::runsOf(wordsOf(text).toStdString(), glossary_, language())) {
        const scenario::Term* term = run.term.empty() ? nullptr : glossary_.find(run.term);
        html += term != nullptr && linked.insert(term).second
                    ? QString("<a href=\"#%1\" title=\"%2\">%3</a>")
                          .arg(anchorOf(*term), escapedHtml(plainWordsOf(term->means)), htmlOfRun(run))
                    : htmlOfRun(run);
    }
    used_.merge(linked);
    return html;
}

QString HandoutText::definitions() const {
    std::vector<std::pair<QString, const scenario::Term*>> terms;
    for (const scenario::Term* term : used_) {
        terms.emplace_back(term->name.empty() ? QString::fromStdString(term->id) : plainWordsOf(term->name),
                           term);
    }
    // Decomposed, so that an accent does not send a word to the end.
    std::ranges::sort(terms, {}, [](const auto& each) {
        return each.first.toLower().normalized(QString::NormalizationForm_D);
    });
    QString html;
    for (const auto& [name, term] : terms) {
        html += QString("<div id=\"%1\"><dt>%2</dt><dd>").arg(anchorOf(*term), escapedHtml(name));
        for (const scenario::TextRun& run : scenario::runsOf(wordsOf(term->means).toStdString())) {
            html += htmlOfRun(run);
        }
        html += "</dd></div>\n";
    }
    return html;
}

QString handoutStyle() {
    const Colors& c = colors();
    return QString(":root { --paper: %1; --card: %2; --line: %3; --text: %4; --muted: %5; --accent: %6; "
                   "--good: %7; "
                   "--mark: %8 }")
               .arg(c.card.name(), c.raised.name(), c.border.name(), c.text.name(), c.muted.name(),
                    c.accent.name(), c.good.name(), c.warning.name()) +
           R"css(
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 62rem; padding: 3rem 1.5rem; background: var(--paper); color: var(--text);
  font: 1.1rem/1.55 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: .2rem 0 .5rem; font-size: 2.3rem; line-height: 1.15 }
h2 { margin: 3.2rem 0 1rem; padding-top: 1.2rem; border-top: 1px solid var(--line); font-size: 1.45rem }
h1, h2 { break-after: avoid }
p { margin: 0 0 .7rem }
.summary { font-size: 1.25rem; color: var(--muted) }
.label, footer { font-size: .85rem; color: var(--muted) }
.label { margin-bottom: .25rem; font-weight: 600 }
.again { margin-top: .6rem }
.label b { color: var(--accent); font-weight: inherit }
.step { margin: 2.2rem 0; break-inside: avoid }
.question, .turn { padding: .9rem 1.2rem .4rem; border: 1px solid var(--line); border-left: 4px solid var(--accent);
  border-radius: 8px }
.turn { border-left-color: var(--mark) }
.turn .label b, strong { color: var(--mark) }
strong { font-weight: 600 }
code { font: .9em "JetBrains Mono", ui-monospace, monospace }
a { color: inherit; text-decoration: underline dotted var(--accent); text-underline-offset: .2em }
img { display: block; width: 100%; height: auto; margin-top: .9rem; border-radius: 10px }
ol, ul { margin: 0 0 .7rem; padding-left: 1.6rem }
li { margin: .25rem 0 }
details { margin-bottom: .6rem; font-size: 1rem }
summary { width: fit-content; margin-bottom: .3rem; color: var(--accent); font-weight: 600; cursor: pointer }
.right { color: var(--good); font-weight: 600 }
table { border-collapse: collapse; break-inside: avoid; font-variant-numeric: tabular-nums }
th, td { padding: .45rem 0 .45rem 2.5rem; border-bottom: 1px solid var(--line); text-align: right }
th:first-child { padding-left: 0; text-align: left; font-weight: 400 }
.differs td { font-weight: 600 }
.differs td:nth-child(2) { color: var(--mark) }
.recap { padding: 1rem 1.2rem 1rem 2.4rem; border-radius: 8px; background: var(--card); break-inside: avoid }
dl { columns: 22rem; column-gap: 2.5rem; margin: 0; font-size: .95rem }
dl div { padding-bottom: .8rem; break-inside: avoid }
dl div:target dt { color: var(--mark) }
dt { font-weight: 600 }
dd { margin: 0; color: var(--muted) }
footer { margin-top: 2.5rem }
.answers { display: none }
@page { margin: 16mm }
@media print {
  :root { --paper: #fff; --card: #f1f4f8; --line: #c5ced9; --text: #000; --muted: #444; --accent: #1f63cf;
    --good: #0f7a52; --mark: #8a5200; font-size: 9.5pt }
  body { max-width: none; padding: 0 }
  .step { margin: 1.5rem 0 }
  a { text-decoration: none }
  details { display: none }
  .answers { display: block }
  .answers div { break-inside: avoid }
}
)css";
}

} // namespace vitrine::ui
