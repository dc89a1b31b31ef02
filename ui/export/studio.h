#pragma once

#include "ui/export/picture.h"
#include "ui/lessons/takes.h"
#include "ui/model/session.h"

#include <span>

namespace vitrine::ui {

/// A session and one of its pages, out of sight. It has no preferences, and keeps no progress.
class Studio {
public:
    /// `size` is that of its pictures.
    explicit Studio(QSize size) : size_(size) {}

    Session& session() { return session_; }
    /// Once one is shown.
    QWidget& page() { return *frame_; }

    /// Shows that run in place of the last, from its start.
    void play(const Take& take);
    /// Shows what the window does at the last of those cues, with its spotlight if `isLit`. A `page`
    /// overrides the lesson's. The run must stand at the right moment.
    void present(std::span<const scenario::Cue> cues, bool isLit, const std::string& page = {});
    /// Takes the empty height out of a page that is one drawing, so that it wastes no paper.
    void tighten();
    /// Once the page has read what it needs.
    QByteArray picture(PictureFormat format, const QString& title);

private:
    QSize size_;
    Session session_;
    std::unique_ptr<QWidget> frame_;
    bool isOneDrawing_ = false;
};

} // namespace vitrine::ui
