#include "ui/theme/theme.h"

#include "core/base/check.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QIcon>
#include <QPalette>

namespace vitrine::ui {
namespace {

const Colors darkColors;
const Colors lightColors{.window{0xe9edf2},
                         .panel{0xf8fafc},
                         .card{0xffffff},
                         .raised{0xe9eef4},
                         .border{0xd0d8e2},
                         .selected{0xdbe8fd},
                         .text{0x16202b},
                         .muted{0x556272},
                         .faint{0x8794a4},
                         .accent{0x1f63cf},
                         .glow{0x1a52ab},
                         .good{0x0f7a52},
                         .warning{0x9a5d00},
                         .bad{0xc62b3b},
                         .topics{QColor{0x2a68d0}, QColor{0x8648bd}, QColor{0x0b7f72}, QColor{0xb83d78},
                                 QColor{0x5a7a14}, QColor{0xa85a22}},
                         .epochs{QColor{0x3570cf}, QColor{0x12857a}, QColor{0x7b58c2}}};
const Colors* themeColors = nullptr;

// An empty palette gives way to the system's, which Qt 6.4 shows in no other way.
bool isSystemDark() {
    QApplication::setPalette(QPalette());
    return QApplication::palette().window().color().lightness() < 128;
}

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
    return themeColors != nullptr ? *themeColors : darkColors;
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

void applyTheme(Theme theme) {
    if (themeColors == nullptr) {
        // Only the relocatable archive has any there.
        for (const QFileInfo& font : QDir(QApplication::applicationDirPath() + "/../share/vitrine/fonts")
                                         .entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
        QApplication::setStyle("Fusion");
        QApplication::setDesktopFileName("vitrine");
        QApplication::setFont(sans(13));
        QApplication::setWindowIcon(QIcon(":/icons/vitrine.svg"));
    }
    const Colors* chosen =
        theme == Theme::Dark || (theme == Theme::System && isSystemDark()) ? &darkColors : &lightColors;
    const bool changes = std::exchange(themeColors, chosen) != chosen;
    QApplication::setPalette(themePalette());
    if (changes) {
        qApp->setStyleSheet(themeStyleSheet());
    }
}

} // namespace vitrine::ui
