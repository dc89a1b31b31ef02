#include "ui/inspector/inspector.h"

#include "ui/model/format.h"

#include <QEvent>
#include <QGridLayout>

namespace vitrine::ui {

Inspector::Inspector(Session& session)
    : SessionWidget(session), title_(Label::paragraph({}, Tone::Plain)),
      subtitle_(new Label({}, sans(12), Tone::Muted)), factList_(column(7)),
      linksCaption_(Label::caption({})), faultsCaption_(Label::caption({})),
      links_{new QGridLayout, 1, Look::Link}, faults_{new QGridLayout, 2}, commands_{new QGridLayout, 1},
      note_(new Note), footnote_(Label::paragraph()) {
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    title_->setObjectName("title");
    title_->setFont(sans(16, QFont::Bold));
    note_->setObjectName("note");
    footnote_->setObjectName("footnote");
    footnote_->setFont(sans(12));
    links_.grid->setSpacing(0);
    faults_.grid->setSpacing(5);
    commands_.grid->setSpacing(5);
    linksCaption_->setContentsMargins(0, 8, 0, 0);
    faultsCaption_->setContentsMargins(0, 8, 0, 0);

    auto* content = new QWidget;
    QVBoxLayout* layout = column(7, content);
    layout->setContentsMargins(8, 2, 8, 4);
    QVBoxLayout* heading = column(1);
    layout->addLayout(heading);
    heading->addWidget(title_);
    heading->addWidget(subtitle_);
    layout->addSpacing(4);
    layout->addLayout(factList_);
    layout->addWidget(linksCaption_);
    layout->addLayout(links_.grid);
    layout->addWidget(faultsCaption_);
    layout->addLayout(faults_.grid);
    layout->addWidget(note_);
    layout->addSpacing(2);
    layout->addLayout(commands_.grid);
    layout->addWidget(footnote_);
    layout->addStretch();

    auto* panel = new Panel;
    panel->body().addWidget(scrolling(content));
    column(0, this)->addWidget(panel);
}

void Inspector::offerOpen(bool offered) {
    if (std::exchange(offersOpen_, offered) != offered) {
        refresh();
    }
}

void Inspector::refresh() {
    const Details details(session());
    title_->setText(details.title);
    subtitle_->setText(details.subtitle);
    showFacts(details.facts);

    std::vector<Offer> links;
    for (const Link& link : details.links) {
        // An ampersand in a button's text would become a shortcut.
        const QString text =
            QFontMetrics(sans(12)).elidedText(link.text, Qt::ElideRight, width() - 60).replace('&', "&&");
        links.push_back({"link-" + QString::number(links.size()), text, link.text,
                         [this, subject = link.subject] { selector().select(subject); }});
    }
    linksCaption_->setText(details.linksCaption);
    linksCaption_->setVisible(!links.empty());
    fill(links_, std::move(links));

    Offers offers(session(), this, details.subject);
    if (offersOpen_ && !std::holds_alternative<std::monostate>(details.subject)) {
        offers.commands.insert(offers.commands.begin(), {"open", tr("Show on its page"), {}, [this] {
                                                             selector().reveal(selector().selection());
                                                         }});
    }
    faultsCaption_->setText(offers.caption);
    faultsCaption_->setVisible(!offers.faults.empty());
    fill(faults_, std::move(offers.faults));
    fill(commands_, std::move(offers.commands));
    const Status note = details.note.text.isEmpty() ? forecast() : details.note;
    note_->say(note.text, note.tone);
    footnote_->setText(details.footnote);
    footnote_->setVisible(!details.footnote.isEmpty());
}

Status Inspector::forecast() const {
    const auto pointed = std::ranges::find(faults_.buttons, pointedAt_) - faults_.buttons.begin();
    const auto index = static_cast<size_t>(pointed < std::ssize(faults_.offers) ? pointed : 0);
    if (index >= faults_.offers.size()) {
        return {};
    }
    const Offer& offer = faults_.offers[index];
    return offer.forecast ? offer.forecast()
                          : Status{offer.look == Look::Good ? QString() : offer.explanation, Tone::Accent};
}

bool Inspector::eventFilter(QObject* watched, QEvent* event) {
    const bool comes = event->type() == QEvent::Enter || event->type() == QEvent::FocusIn;
    if (comes ||
        (watched == pointedAt_ && (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut))) {
        pointedAt_ = comes ? watched : nullptr;
        QMetaObject::invokeMethod(this, &Inspector::refresh, Qt::QueuedConnection);
    }
    return false;
}

void Inspector::fill(ButtonGrid& group, std::vector<Offer> offers) {
    group.offers = std::move(offers);
    for (size_t i = group.buttons.size(); i < group.offers.size(); ++i) {
        QPushButton* added = group.buttons.emplace_back(button({}, {}, group.look));
        added->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        added->setProperty("narrow", true);
        group.grid->addWidget(added, static_cast<int>(i) / group.columns,
                              static_cast<int>(i) % group.columns);
        if (&group == &faults_) {
            added->installEventFilter(this);
        }
        // A copy, since running it may replace the offers.
        connect(added, &QPushButton::clicked, this, [&group, i] { Offer(group.offers.at(i)).run(); });
    }
    for (size_t i = 0; i < group.buttons.size(); ++i) {
        QPushButton* control = group.buttons[i];
        control->setVisible(i < group.offers.size());
        if (i < group.offers.size() &&
            (control->objectName() != group.offers[i].name || control->text() != group.offers[i].text)) {
            const Offer& offer = group.offers[i];
            control->setObjectName(offer.name);
            control->setText(offer.text);
            control->setAccessibleName(offer.text);
            control->setToolTip(Format::tooltip(offer.explanation));
            setLook(control, offer.look == Look::Normal ? group.look : offer.look);
        }
    }
}

void Inspector::showFacts(const std::vector<Fact>& facts) {
    while (factRows_.size() < facts.size()) {
        const FactRow& added = factRows_.emplace_back(new QWidget, new Label({}, sans(13), Tone::Muted),
                                                      new Label({}, sans(13, QFont::Medium)));
        QHBoxLayout* line = row(8, added.row);
        added.value->setAlignment(Qt::AlignRight);
        line->addWidget(added.label);
        line->addWidget(added.value, 1);
        factList_->addWidget(added.row);
    }
    QStringList spoken;
    for (size_t i = 0; i < factRows_.size(); ++i) {
        const FactRow& line = factRows_[i];
        line.row->setVisible(i < facts.size());
        if (i < facts.size()) {
            line.label->explain(facts[i].meaning);
            line.label->setText(facts[i].label);
            line.value->setText(facts[i].value);
            line.value->setTone(facts[i].tone);
            spoken << facts[i].label + ": " + facts[i].value;
        }
    }
    setAccessibleDescription(Format::dotted(spoken));
}

} // namespace vitrine::ui
