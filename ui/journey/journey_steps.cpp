#include "ui/journey/journey_steps.h"

#include "ui/journey/step_badge.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

JourneySteps::JourneySteps() : list_(column(7, this)) {
    setObjectName("journeySteps");
    setAccessibleName(tr("The steps of the journey"));
}

void JourneySteps::addLine() {
    const Line& line = lines_.emplace_back(new QWidget, new StepBadge, new Label({}, mono(12), Tone::Muted),
                                           Label::paragraph({}, Tone::Plain), Label::paragraph());
    line.time->setFixedSize(102, 20);
    line.what->setFont(sans(13, QFont::DemiBold));
    QHBoxLayout* layout = row(12, line.row);
    layout->addWidget(line.badge, 0, Qt::AlignTop);
    layout->addWidget(line.time, 0, Qt::AlignTop);
    for (Label* sentence : {line.what, line.why}) {
        sentence->setContentsMargins(0, 1, 0, 0);
        sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        sentence->setWordWrap(true);
        layout->addWidget(sentence, sentence == line.what ? 2 : 3);
    }
    list_->addWidget(line.row);
}

void JourneySteps::present(const std::vector<trace::Step>& steps) {
    while (lines_.size() < steps.size()) {
        addLine();
    }
    QStringList spoken;
    for (size_t i = 0; i < lines_.size(); ++i) {
        const Line& line = lines_[i];
        line.row->setVisible(i < steps.size());
        if (i >= steps.size()) {
            continue;
        }
        const trace::Step& step = steps[i];
        line.badge->present(i, toneOf(step.tone));
        line.time->setText((step.slackMs > 0 ? "~" : "") + Format::preciseClock(step.time));
        line.time->explain(step.slackMs > 0
                               ? tr("This time may be off by up to %1.").arg(Format::elapsed(step.slackMs))
                               : QString());
        line.what->setText(Format::phrase(step.what));
        line.why->setText(Format::phrase(step.why));
        spoken << Format::dotted({QString::number(i + 1), line.what->text(), line.why->text()});
    }
    setAccessibleDescription(spoken.join('\n'));
}

} // namespace vitrine::ui
