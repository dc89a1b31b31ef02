#include "ui/applications/finding_list.h"

#include "core/control/scenario/course.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/theme/painter.h"
#include "ui/widgets/fields.h"

#include <QMouseEvent>

namespace vitrine::ui {

FindingCard::FindingCard(Performer& performer)
    : viewer_(performer.viewer()), what_(named(new Label({}, sans(14, QFont::DemiBold)), "what", {})),
      code_(new Label({}, mono(11), Tone::Muted)), toggle_(smallButton("toggle", tr("More"), Look::Quiet)),
      body_(new QWidget), subject_(new Label({}, sans(12), Tone::Muted)),
      why_(named(Label::paragraph({}, Tone::Plain), "why", {})),
      cure_(named(Label::paragraph({}, Tone::Plain), "cure", {})),
      settings_(new CodeLine(performer, "settings", tr("Copy the cure’s settings"))),
      records_(button("showFindingRecords", tr("Show the records"))), lesson_(button("lesson", tr("Lesson"))),
      client_(button("showClient", tr("Show the client"))) {
    what_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    subject_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lesson_->setToolTip(tr("Opens the lesson in the simulator. It replaces the current simulated run."));
    QHBoxLayout* heading = row(10);
    heading->addWidget(what_, 1);
    heading->addWidget(code_);
    heading->addWidget(toggle_);

    QHBoxLayout* actions = row(8);
    for (QPushButton* action : {records_, lesson_, client_}) {
        actions->addWidget(action);
    }
    actions->addWidget(subject_, 1);
    subject_->setAlignment(Qt::AlignRight);
    QVBoxLayout* body = column(7, body_);
    body->setContentsMargins(0, 0, 8, 6);
    body->addWidget(why_);
    body->addWidget(cure_);
    body->addWidget(settings_);
    body->addLayout(actions);

    QVBoxLayout* layout = column(4, this);
    layout->setContentsMargins(16, 7, 8, 7);
    layout->addLayout(heading);
    layout->addWidget(body_);
    connect(toggle_, &QPushButton::clicked, this, &FindingCard::toggled);
    connect(records_, &QPushButton::clicked, this, &FindingCard::recordsWanted);
    connect(lesson_, &QPushButton::clicked, this, &FindingCard::lessonWanted);
    connect(client_, &QPushButton::clicked, this, &FindingCard::clientWanted);
}

void FindingCard::present(const cluster::Finding& finding, bool unfolded, bool withSubject, bool hasClient) {
    constexpr int widestLesson = 230;
    if (finding.severity != finding_.severity || unfolded != isUnfolded()) {
        update();
    }
    finding_ = finding;
    const QString what = withSubject && !unfolded ? Diagnosis::headline(viewer_.view(), finding)
                                                  : Format::phrase(finding.what);
    const QString severity =
        QStringList{tr("hint"), tr("warning"), tr("error")}.at(std::to_underlying(finding.severity));
    setObjectName(Format::text(finding.code));
    setAccessibleName(Format::dotted({severity, what}));
    what_->setText(what);
    if (what_->wordWrap() != unfolded) {
        what_->setWordWrap(unfolded);
    }
    what_->setTone(finding.severity == cluster::Severity::Hint ? Tone::Plain : toneOf(finding.severity));
    code_->setText(Format::dotted({severity, Format::text(finding.code)}));
    toggle_->setText(unfolded ? tr("Less") : tr("More"));
    toggle_->setAccessibleName(toggle_->text());
    body_->setVisible(unfolded);
    if (!unfolded) {
        return;
    }
    why_->setText(Format::phrase(finding.why));
    why_->setVisible(!finding.why.text.empty());
    cure_->setText(tr("Cure: %1").arg(Format::phrase(finding.cure)));
    cure_->setVisible(!finding.cure.text.empty());
    settings_->present(finding.cureSettings);
    subject_->setText(Format::dotted({withSubject ? Diagnosis::subject(finding) : QString(),
                                      tr("last seen at %1").arg(Format::clock(finding.last))}));
    records_->setVisible(!finding.records.empty() && viewer_.capabilities().showsClients);
    client_->setVisible(withSubject && hasClient);
    const scenario::Lesson* lesson = scenario::findLesson(finding.lesson);
    lesson_->setVisible(lesson != nullptr);
    if (lesson != nullptr) {
        const QString title = tr("Lesson: %1").arg(wordsOf(lesson->scenario.title));
        lesson_->setText(
            lesson_->fontMetrics().elidedText(title, Qt::ElideRight, widestLesson).replace('&', "&&"));
        lesson_->setAccessibleName(title);
    }
}

void FindingCard::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    painter.box(rect(), 10, colors().panel);
    if (isUnfolded()) {
        const QColor color = colorOf(toneOf(finding_.severity));
        painter.box(rect(), 10, faded(color, 0.06), QPen(faded(color, 0.75), 1));
    }
}

void FindingCard::mousePressEvent(QMouseEvent* event) {
    if (event->pos().y() <= what_->geometry().bottom() + 7) {
        Q_EMIT toggled();
    }
}

FindingList::FindingList(Performer& performer)
    : performer_(performer), list_(column(6)), more_(new Label({}, sans(12), Tone::Muted)) {
    setObjectName("findingList");
    setAccessibleName(tr("Findings"));
    more_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* layout = column(6, this);
    layout->addLayout(list_);
    layout->addWidget(more_);
}

FindingCard* FindingList::makeCard() {
    auto* card = new FindingCard(performer_);
    list_->addWidget(card);
    connect(card, &FindingCard::toggled, this, [this, card] {
        setUnfolded(card->finding(), !card->isUnfolded());
        Q_EMIT foldingChanged();
    });
    // With copies, since whoever listens may give the card another finding.
    connect(card, &FindingCard::recordsWanted, this,
            [this, card] { Q_EMIT recordsWanted(cluster::Finding(card->finding())); });
    connect(card, &FindingCard::clientWanted, this,
            [this, card] { Q_EMIT clientWanted(cluster::Finding(card->finding())); });
    connect(card, &FindingCard::lessonWanted, this,
            [this, card] { Q_EMIT lessonWanted(std::string(card->finding().lesson)); });
    return card;
}

void FindingList::setUnfolded(const cluster::Finding& finding, bool unfolded) {
    std::erase_if(folding_, [&](const auto& entry) { return isSameFinding(entry.first, finding); });
    if (folding_.size() == maxShown) {
        folding_.erase(folding_.begin());
    }
    folding_.emplace_back(finding, unfolded);
}

void FindingList::present(const std::vector<const cluster::Finding*>& findings, bool withSubjects) {
    const cluster::Applications& applications = applicationsOf(performer_.viewer().view());
    const size_t shown = std::min(findings.size(), maxShown);
    QStringList spoken;
    for (size_t i = 0; i < shown; ++i) {
        const cluster::Finding& finding = *findings[i];
        const auto chosen = std::ranges::find_if(
            folding_, [&](const auto& entry) { return isSameFinding(entry.first, finding); });
        const bool hasClient = std::ranges::any_of(
            finding.clients, [&](cluster::ClientKey key) { return applications.client(key) != nullptr; });
        FindingCard* card = i < cards_.size() ? cards_[i] : cards_.emplace_back(makeCard());
        card->present(finding, chosen != folding_.end() ? chosen->second : i == 0, withSubjects, hasClient);
        spoken << card->accessibleName();
    }
    for (size_t i = 0; i < cards_.size(); ++i) {
        cards_[i]->setVisible(i < shown);
    }
    more_->setText(tr("%Ln more finding(s). Select a client to see its own, or run vitrinectl doctor.",
                      nullptr, howMany(findings) - static_cast<int>(shown)));
    more_->setVisible(findings.size() > shown);
    setAccessibleDescription(spoken.join('\n'));
    setVisible(shown > 0);
}

} // namespace vitrine::ui
