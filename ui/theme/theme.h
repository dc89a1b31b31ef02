#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace vitrine::ui {

/// What a colour means. It always comes with words or a shape that say the same.
enum class Tone : uint8_t { Plain, Muted, Accent, Good, Warning, Bad };

enum class Theme : uint8_t { System, Light, Dark };

/// Every colour of the window, for painters and for resources/theme.qss. These are the dark ones.
struct Colors {
    static constexpr size_t topicCount = 6;

    QColor window{0x0f1419};
    QColor panel{0x161c24};
    QColor card{0x1e2630};
    QColor raised{0x26303c};
    QColor border{0x2b3542};
    QColor selected{0x23334b};
    QColor text{0xe6edf3};
    QColor muted{0x8f9cad};
    QColor faint{0x5b6878};
    QColor accent{0x6ea8fe};
    QColor glow{0x8dbbff};
    QColor good{0x3ecf8e};
    QColor warning{0xf5b942};
    QColor bad{0xf0616d};
    std::array<QColor, topicCount> topics{QColor{0x6ea8fe}, QColor{0xc792ea}, QColor{0x3cc8b4},
                                          QColor{0xf09cc0}, QColor{0xb5cf7a}, QColor{0xe3ab84}};
    /// Leader epochs take these in turn.
    std::array<QColor, 3> epochs{QColor{0x5d8fe3}, QColor{0x3cbfae}, QColor{0x9b7fd6}};
};

const Colors& colors();
QColor colorOf(Tone tone);
/// `opacity` runs from 0 to 1.
QColor faded(QColor color, double opacity);

QFont sans(int pixels, QFont::Weight weight = QFont::Normal);
QFont mono(int pixels);
/// For the small capitals above a section.
QFont captionFont();

/// Gives the application its style, colours, fonts and icon.
void applyTheme(Theme theme);

} // namespace vitrine::ui
