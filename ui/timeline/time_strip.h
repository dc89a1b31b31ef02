#pragma once

#include "ui/timeline/episodes.h"

#include <QWidget>

namespace vitrine::ui {

/// The last minutes as a line, with a dot where each episode began.
class TimeStrip : public QWidget {
    Q_OBJECT

public:
    using Lines = std::shared_ptr<const std::vector<TimelineLine>>;

    TimeStrip();
    void present(Lines lines, Timestamp now);

Q_SIGNALS:
    void chosen(size_t line);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Mark {
        size_t line;
        double x;
    };

    Timestamp span() const;
    QRectF track() const;
    std::vector<Mark> marks() const;
    std::optional<size_t> lineAt(QPoint position) const;

    Lines lines_ = std::make_shared<std::vector<TimelineLine>>();
    Timestamp now_ = 0;
};

} // namespace vitrine::ui
