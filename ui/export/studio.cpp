#include "ui/export/studio.h"

#include "ui/export/waiting.h"
#include "ui/lessons/aim.h"
#include "ui/shell/pages.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

namespace {

constexpr int leastTightHeight = 280;

/// How many rows only repeat the many above them.
int spareHeightOf(const QImage& image) {
    constexpr int gapKept = 30;
    int spare = 0;
    for (int y = 1, alike = 0; y < image.height(); ++y) {
        const uchar* line = image.constScanLine(y);
        alike = std::equal(line, line + image.bytesPerLine(), image.constScanLine(y - 1)) ? alike + 1 : 0;
        spare += alike > gapKept ? 1 : 0;
    }
    return spare;
}

} // namespace

void Studio::play(const Take& take) {
    frame_.reset();
    session_.worlds.simulate(take.rehearsal.scene);
    travel(session_, take.rehearsal.start);
}

void Studio::present(std::span<const scenario::Cue> cues, bool isLit, const std::string& page) {
    std::string name = "cluster";
    for (const scenario::Cue& cue : cues) {
        name = cue.page.empty() ? name : cue.page;
    }
    const scenario::Pointer pointer = isLit && !cues.empty() ? cues.back().pointer : scenario::Pointer();
    frame_ = std::make_unique<QWidget>();
    frame_->setAttribute(Qt::WA_DontShowOnScreen);
    frame_->setFixedSize(size_ - (2 * QSize(pictureMargin, pictureMargin)));
    name = page.empty() ? name : page;
    std::vector<SessionWidget*> parts{makePage(name, session_)};
    if (pointer.kind == scenario::Pointer::Kind::Event) {
        parts.push_back(new TimelinePanel(session_));
    }
    isOneDrawing_ = parts.size() == 1 && (name == "topic" || name == "cluster");
    QVBoxLayout* layout = column(pictureMargin, frame_.get());
    for (SessionWidget* part : parts) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(part, part == parts.front() ? 2 : 1);
    }
    frame_->show();
    Aim aim(session_);
    for (SessionWidget* part : parts) {
        QObject::connect(&aim, &Aim::pointed, part, &SessionWidget::pointAt);
    }
    // Each cue sets only its own alerts.
    for (size_t count = 1; count <= cues.size(); ++count) {
        if (count == cues.size() || !cues[count - 1].alerts.empty()) {
            aim.at(cues.first(count));
        }
    }
    if (!isLit) {
        parts.front()->pointAt({});
    }
}

void Studio::tighten() {
    if (isOneDrawing_) {
        int spare = 0;
        paintSettled(*frame_, session_.viewer, [&] { spare = spareHeightOf(imageOf(*frame_, 1)); });
        frame_->setFixedHeight(std::max(frame_->height() - spare, leastTightHeight));
    }
}

QByteArray Studio::picture(PictureFormat format, const QString& title) {
    QByteArray bytes;
    paintSettled(*frame_, session_.viewer, [&] { bytes = pictureOf(*frame_, format, title); });
    return bytes;
}

} // namespace vitrine::ui
