#pragma once

#include "ui/theme/painter.h"

#include <QWidget>
#include <functional>

namespace vitrine::ui {

/// What the marks of a picture mean: swatches with captions, in a row that wraps.
class Legend : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString caption;
        /// Draws the mark, at each repaint, so that it follows the theme. The area is 14 pixels high.
        std::function<void(Painter&, const QRectF&)> paint;
        /// For its tooltip.
        QString meaning;
        int width = 14;
    };

    explicit Legend(std::vector<Entry> entries = {});

    /// It costs no new layout unless the captions have changed, so a page may call it at each refresh.
    void present(std::vector<Entry> entries);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Each entry's swatch and caption together.
    std::vector<QRectF> placesFor(int width) const;

    std::vector<Entry> entries_;
};

} // namespace vitrine::ui
