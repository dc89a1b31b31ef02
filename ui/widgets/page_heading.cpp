#include "ui/widgets/page_heading.h"

#include "ui/model/format.h"

namespace vitrine::ui {

PageHeading::PageHeading(QPushButton* action)
    : title_(new Label({}, sans(20, QFont::Bold))), state_(new Label({}, sans(12, QFont::Medium))),
      facts_(new Label({}, sans(12), Tone::Muted)) {
    title_->setObjectName("title");
    state_->setObjectName("state");
    facts_->setObjectName("facts");
    facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* below = row(10);
    below->addWidget(state_);
    below->addWidget(facts_, 1);
    QVBoxLayout* texts = column(1);
    texts->addWidget(title_);
    texts->addLayout(below);
    QHBoxLayout* layout = row(12, this);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->addLayout(texts, 1);
    layout->addWidget(action);
}

void PageHeading::addSecondAction(QPushButton* action) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, action);
}

void PageHeading::present(const QString& title, const QString& state, Tone tone, const QStringList& facts) {
    title_->setText(title);
    state_->setText(state);
    state_->setTone(tone);
    facts_->setText(Format::dotted(facts));
}

} // namespace vitrine::ui
