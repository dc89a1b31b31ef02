#include "ui/inspector/inspector.h"

#include "ui/dialogs/rewind_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/model/format.h"

namespace vitrine::ui {

Inspector::Inspector(Session& session)
    : SessionWidget(session), title_(new Label({}, sans(17, QFont::Bold))),
      subtitle_(new Label({}, sans(12), Tone::Muted)), factList_(column(9)), nodeCaption_(Label::caption({})),
      nodeButtons_(new NodeButtons(session, NodeButtons::Form::Grid)), note_(new Note),
      footnote_(Label::paragraph()) {
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    title_->setObjectName("title");
    note_->setObjectName("note");
    footnote_->setFont(sans(12));

    auto* content = new QWidget;
    QVBoxLayout* layout = column(8, content);
    layout->setContentsMargins(8, 4, 8, 6);
    QVBoxLayout* heading = column(3);
    layout->addLayout(heading);
    heading->addWidget(title_);
    heading->addWidget(subtitle_);
    layout->addSpacing(8);
    layout->addLayout(factList_);
    layout->addSpacing(10);
    layout->addWidget(nodeCaption_);
    layout->addWidget(nodeButtons_);
    addCommand(layout, Command::CreateTopic, "createTopic", tr("Create a topic…"));
    addCommand(layout, Command::SendRecord, "sendRecord", tr("Send a record…"));
    addCommand(layout, Command::Rewind, "rewind", tr("Rewind…"));
    addCommand(layout, Command::Open, "open", tr("Show on its page"));
    addCommand(layout, Command::DeleteTopic, "deleteTopic", tr("Delete the topic…"), Look::Danger);
    layout->addSpacing(6);
    layout->addWidget(note_);
    layout->addWidget(footnote_);
    layout->addStretch();

    auto* panel = new Panel;
    panel->body().addWidget(scrolling(content));
    column(0, this)->addWidget(panel);
}

void Inspector::addCommand(QBoxLayout* layout, Command command, const QString& name, const QString& text,
                           Look look) {
    commands_[command] = button(name, text, look);
    layout->addWidget(commands_[command]);
    connect(commands_[command], &QPushButton::clicked, this, [this, command] { run(command); });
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
    nodeCaption_->setVisible(details.node != nullptr);
    nodeButtons_->setVisible(details.node != nullptr);
    if (details.node != nullptr) {
        nodeCaption_->setText(isRunning(view(), details.node->id) ? tr("Break it") : tr("Bring it back"));
        nodeButtons_->showFor(*details.node);
    }
    for (const auto& [command, control] : commands_) {
        control->setVisible(std::ranges::count(details.commands, command) > 0 &&
                            (command != Command::Open || offersOpen_));
    }
    note_->say(details.note.text, details.note.tone);
    footnote_->setText(details.footnote);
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
    for (size_t i = 0; i < factRows_.size(); ++i) {
        const FactRow& line = factRows_[i];
        line.row->setVisible(i < facts.size());
        if (i < facts.size()) {
            line.row->setToolTip(Format::tooltip(facts[i].meaning));
            line.label->setText(facts[i].label);
            line.value->setText(facts[i].value);
            line.value->setTone(facts[i].tone);
        }
    }
}

void Inspector::run(Command command) {
    const Selection selection = session().selection();
    const std::string name =
        std::visit(Overloaded{[](const TopicPartition& partition) { return partition.topic; },
                              [](const TopicName& topic) { return topic.name; },
                              [](const GroupName& group) { return group.name; },
                              [](const auto&) { return std::string(); }},
                   selection);
    switch (command) {
    case Command::CreateTopic:
        (new CreateTopicDialog(session(), this))->open();
        break;
    case Command::SendRecord:
        (new SendRecordDialog(session(), this, name))->open();
        break;
    case Command::Rewind:
        (new RewindDialog(session(), this, name))->open();
        break;
    case Command::DeleteTopic:
        (new DeleteTopicDialog(session(), this, name))->open();
        break;
    case Command::Open:
        session().reveal(selection);
        break;
    }
}

} // namespace vitrine::ui
