#include "ui/drill/story.h"

#include "ui/journey/step_badge.h"
#include "ui/model/format.h"

namespace vitrine::ui {

Story::Story(const QFont& font) : font_(font) {
    setObjectName("story");
    column(5, this);
}

void Story::present(const std::vector<cluster::Phrase>& steps, Tone last) {
    while (lines_.size() < steps.size()) {
        const Line& line = lines_.emplace_back(new QWidget, new StepBadge, Label::paragraph({}, Tone::Plain));
        line.text->setFont(font_);
        line.text->setContentsMargins(0, (20 - (font_.pixelSize() * 7 / 5)) / 2, 0, 0);
        QHBoxLayout* parts = row(8, line.whole);
        parts->addWidget(line.badge, 0, Qt::AlignTop);
        parts->addWidget(line.text, 1);
        layout()->addWidget(line.whole);
    }
    QStringList spoken;
    for (size_t i = 0; i < lines_.size(); ++i) {
        lines_[i].whole->setVisible(i < steps.size());
        if (i < steps.size()) {
            spoken << Format::phrase(steps[i]);
            lines_[i].badge->present(i, i + 1 == steps.size() ? last : Tone::Accent);
            lines_[i].text->setText(spoken.last());
        }
    }
    setAccessibleDescription(spoken.join('\n'));
    setHidden(steps.empty());
}

} // namespace vitrine::ui
