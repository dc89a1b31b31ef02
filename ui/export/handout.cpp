#include "ui/export/handout.h"

#include "core/control/scenario/action_format.h"
#include "core/control/scenario/course.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/model/language.h"

namespace vitrine::ui {

namespace {

/// `opening` is a tag's name and its attributes.
QString inTag(const QString& opening, const QString& html) {
    return html.isEmpty() ? html : QString("<%1>%2</%3>\n").arg(opening, html, opening.section(' ', 0, 0));
}

QString underHeading(const QString& heading, const QString& html) {
    return html.isEmpty() ? html : inTag("h2", heading) + html;
}

QString settingAsHtml(const Take& take) {
    return inTag("code", escapedHtml(QString::fromStdString(take.scenario.comparison->setting + " = " +
                                                            take.scenario.value)));
}

} // namespace

QByteArray Handout::of(Studio& studio, const std::vector<Take>& takes, const scenario::Glossary& glossary,
                       const QString& title, const ExportProgress& progress) {
    int total = 0;
    for (const Take& take : takes) {
        if (!take.rehearsal.report.passed()) {
            throw ExportError(tr("The lesson fails, so its texts would not hold. %1")
                                  .arg(Format::message(take.rehearsal.report.failures.front())));
        }
        total += howMany(take.cues());
    }
    if (total == 0) {
        throw ExportError(tr("No step of this scenario says or asks anything, so a handout would be empty."));
    }
    Handout handout(studio, glossary);
    QString body = handout.header(takes.front().scenario, title);
    int done = 0;
    for (const Take& take : takes) {
        const QString part = takes.size() == 1         ? QString()
                             : &take == &takes.front() ? tr("The cause")
                                                       : tr("The cure");
        body += part.isEmpty() ? part : inTag("h2", part + ": " + settingAsHtml(take));
        if (&take != &takes.front()) {
            body += inTag(
                "p",
                tr("This is the same run with another setting. Steps that have not changed are left out."));
        }
        studio.play(take);
        for (size_t index = 0; index < take.cues().size(); ++index) {
            body += handout.step(take, index, part);
            progress(++done, total);
        }
    }
    body += takes.size() == 2 ? handout.comparison(takes.front(), takes.back()) : QString();
    body += handout.ending(takes.back());
    const QString head = "\n<meta charset=\"utf-8\">\n"
                         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                         "<meta http-equiv=\"Content-Security-Policy\" "
                         "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n" +
                         inTag("title", escapedHtml(title)) + inTag("style", handoutStyle());
    return ("<!DOCTYPE html>\n" +
            inTag(QString("html lang=\"%1\"").arg(QString::fromStdString(language()).replace('_', '-')),
                  inTag("head", head) + inTag("body", body)))
        .toUtf8();
}

QString Handout::header(const scenario::Scenario& lesson, const QString& title) {
    const QString length =
        lesson.minutes > 0 ? tr("about %Ln minute(s)", nullptr, lesson.minutes) : QString();
    return inTag("header",
                 inTag("p class=\"label\"", Format::dotted({inTag("b", tr("A Vitrine lesson")), length})) +
                     inTag("h1", escapedHtml(title)) + inTag("p class=\"summary\"", text_(lesson.summary)));
}

QString Handout::step(const Take& take, size_t index, const QString& part) {
    const scenario::Cue& cue = take.cues()[index];
    travel(studio_.session(), cue.time);
    studio_.present(std::span(take.cues()).first(index + 1), true);
    studio_.tighten();
    const QByteArray svg = studio_.picture(PictureFormat::Svg, {});
    // A cure begins as its cause did.
    if (!told_.emplace(wordsOf(cue.text), svg).second && !part.isEmpty()) {
        return {};
    }
    const QString number = tr("Step %1").arg(index + 1);
    const Place place{QString("step-%1").arg(told_.size()), Format::dotted({part, number})};
    const QString kind = cue.action ? tr("Your turn") : !cue.choices.empty() ? tr("Question") : QString();
    QString words =
        inTag("p class=\"label\"",
              Format::dotted({inTag("b", Format::dotted({number, kind})), Format::clock(cue.time)}));
    words += inTag("p", text_(cue.text));
    if (cue.action) {
        words = inTag("div class=\"turn\"", words + turn(cue, place));
    } else if (!cue.choices.empty()) {
        words = inTag("div class=\"question\"", words + question(cue, place));
    }
    return inTag(QString("section class=\"step\" id=\"%1\"").arg(place.anchor), words + figure(svg, place));
}

QString Handout::figure(const QByteArray& svg, const Place& place) {
    if (std::exchange(lastPicture_, svg) == svg) {
        return {};
    }
    if (const auto [first, isNew] = pictures_.emplace(svg, place); !isNew) {
        return inTag("p class=\"label again\"",
                     inTag(QString("a href=\"#%1\"").arg(first->second.anchor),
                           tr("The same picture as in: %1").arg(first->second.name)));
    }
    return QString("<img alt=\"%1\" src=\"data:image/svg+xml;base64,%2\">")
        .arg(escapedHtml(tr("The window at: %1").arg(place.name)), svg.toBase64());
}

QString Handout::question(const scenario::Cue& cue, const Place& place) {
    QString choices;
    QString right;
    QString wrong;
    QChar letter = 'A';
    for (const size_t index :
         scenario::choiceOrder(cue.choices.size(), stableHash(cue.text.in()), cue.step)) {
        const scenario::Choice& choice = cue.choices[index];
        choices += inTag("li", text_(choice.text));
        if (index == cue.answer) {
            right = inTag("p class=\"right\"", letter + QString(". ") + text_(choice.text));
        } else if (!choice.why.empty()) {
            wrong += inTag("p", tr("Not %1: %2").arg(letter, text_(choice.why)));
        }
        letter = QChar(letter.unicode() + 1);
    }
    return inTag("ol type=\"A\"", choices) + folded(tr("The answer"), right + wrong, place);
}

QString Handout::turn(const scenario::Cue& cue, const Place& place) {
    QString help;
    for (const scenario::Text& hint : cue.hints) {
        help += inTag("p", text_(hint));
    }
    const scenario::Tree action = scenario::writeAction(*cue.action);
    scenario::Tree solution;
    solution.add("", {}).add(action.key, action);
    const QString written =
        Format::text(QString::fromStdString(solution.toYaml()).mid(2).simplified().toStdString());
    help += inTag(
        "p", tr("The next pictures follow from this solution: %1").arg(inTag("code", escapedHtml(written))));
    return folded(tr("How to do it"), help, place);
}

QString Handout::folded(const QString& summary, const QString& html, const Place& place) {
    answers_ += inTag("div", inTag("p class=\"label\"", place.name) + html);
    return inTag("details", inTag("summary", summary) + html);
}

QString Handout::comparison(const Take& cause, const Take& cure) {
    const scenario::Comparison& compared = *cause.scenario.comparison;
    const auto code = [](const std::string& text) {
        return "<code>" + escapedHtml(QString::fromStdString(text)) + "</code>";
    };
    QString rows = inTag("tr", inTag("th", code(compared.setting)) + inTag("th", code(cause.scenario.value)) +
                                   inTag("th", code(cure.scenario.value)));
    for (size_t line = 0; line < compared.rows.size(); ++line) {
        const auto cell = [&](const Take& take) {
            const std::vector<scenario::Sample>& samples = take.rehearsal.report.samples;
            const auto value = samples.empty() ? std::nullopt : samples.back().values.at(line);
            return inTag("td", value ? figureText(*value, compared.rows[line].quantity.unit) : "–");
        };
        rows += inTag(cell(cause) == cell(cure) ? "tr" : "tr class=\"differs\"",
                      "<th>" + text_(compared.rows[line].label) + "</th>" + cell(cause) + cell(cure));
    }
    return underHeading(
        tr("The two runs compared"),
        inTag("p",
              tr("Both runs have the same seed and the same fault. These are their figures at the end.")) +
            inTag("table", rows));
}

QString Handout::ending(const Take& last) {
    QString recap;
    for (const scenario::Text& sentence : last.rehearsal.report.recap) {
        recap += inTag("li", text_(sentence));
    }
    return underHeading(tr("To remember"), inTag("ul class=\"recap\"", recap)) +
           underHeading(tr("Terms"), inTag("dl", text_.definitions())) +
           inTag("section class=\"answers\"", underHeading(tr("Answers"), answers_)) +
           inTag("footer",
                 tr("Every picture and figure comes from a simulated Kafka cluster in Vitrine, with seed %1.")
                     .arg(last.scenario.seed));
}

} // namespace vitrine::ui
