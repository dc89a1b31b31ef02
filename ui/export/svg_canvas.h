#pragma once

#include <QPaintDevice>
#include <QSize>
#include <QString>

#include <memory>

namespace vitrine::ui {

/// Turns what is painted on it into SVG, with its text as text.
///
/// Qt 6.4's QSvgGenerator would ignore clipping, so every scrolled table and chart would spill over its
/// neighbours. It also leaves text free to outgrow its box where the reader lacks the font.
class SvgCanvas final : public QPaintDevice {
public:
    SvgCanvas(QSize size, const QString& title);
    ~SvgCanvas() override;

    /// Whole once the painter has ended.
    const QByteArray& bytes() const;
    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;

    QSize size_;
    std::unique_ptr<Engine> engine_;
};

} // namespace vitrine::ui
