#include "ui/theme/theme.h"

#include "core/base/check.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>

namespace vitrine::ui {
namespace {

QString themeStyleSheet() {
    QFile file(":/theme.qss");
    VITRINE_CHECK(file.open(QIODevice::ReadOnly));
    QString sheet = QString::fromUtf8(file.readAll());
    const Colors& c = colors();
    const std::initializer_list<std::pair<QString, QColor>> names{
        {"@window", c.window}, {"@panel", c.panel},       {"@card", c.card}, {"@raised", c.raised},
        {"@border", c.border}, {"@selected", c.selected}, {"@text", c.text}, {"@muted", c.muted},
        {"@faint", c.faint},   {"@accent", c.accent},     {"@glow", c.glow}, {"@good", c.good},
        {"@bad", c.bad}};
    for (const auto& [name, color] : names) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

QPalette themePalette() {
    const Colors& c = colors();
    QPalette palette(c.card, c.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    palette.setColor(QPalette::Base, c.window);
    palette.setColor(QPalette::Highlight, c.selected);
    palette.setColor(QPalette::PlaceholderText, c.faint);
    return palette;
}

} // namespace

const Colors& colors() {
    static const Colors dark;
    return dark;
}

QColor colorOf(Tone tone) {
    const Colors& c = colors();
    return std::array{c.text, c.muted, c.accent, c.good, c.warning, c.bad}.at(std::to_underlying(tone));
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QFont sans(int pixels, QFont::Weight weight) {
    QFont font(QStringList{"Inter"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    return font;
}

QFont mono(int pixels) {
    QFont font = sans(pixels);
    font.setFamilies({"JetBrains Mono"});
    font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    return font;
}

QFont captionFont() {
    QFont font = sans(11, QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.4);
    return font;
}

void applyTheme() {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(themePalette());
    QApplication::setFont(sans(13));
    QApplication::setWindowIcon(QIcon(":/icons/vitrine.svg"));
    qApp->setStyleSheet(themeStyleSheet());
}

} // namespace vitrine::ui
