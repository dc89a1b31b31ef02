#pragma once

#include <QCoreApplication>
#include <QImage>

#include <chrono>
#include <memory>

struct st_gif;

namespace vitrine::ui {

/// Writes a looping GIF, frame by frame. Each frame holds only the pixels that have changed, with colours of
/// its own. It throws `ExportError`, except for the device's own errors, which that keeps.
class Gif {
    Q_DECLARE_TR_FUNCTIONS(Gif)

public:
    Gif(QIODevice& device, QSize size);

    void add(const QImage& frame, std::chrono::milliseconds duration);
    void finish();

private:
    void writePending();

    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
    QImage written_;
    /// It waits until another differs from it, so that a still moment is one long frame.
    QImage pending_;
    std::chrono::milliseconds duration_{};
};

} // namespace vitrine::ui
