#include "ui/widgets/node_buttons.h"

#include "ui/model/forecasts.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/widgets/controls.h"

#include <QEvent>

namespace vitrine::ui {

NodeButtons::NodeButtons(Performer& performer, Form form) : performer_(performer), form_(form) {
    row(4, this);
    add(Verb::Freeze, "freeze", tr("Freeze"));
    add(Verb::Stop, "stop", tr("Stop"));
    add(Verb::Thaw, "thaw", tr("Thaw"));
    add(Verb::Kill, "kill", tr("Kill"));
    add(Verb::Start, "start", tr("Start"));
    buttons_[Verb::Kill]->installEventFilter(this);
}

void NodeButtons::add(Verb verb, const QString& name, const QString& text) {
    const QString explanation = Wording::meaningOf(verb);
    const Look look = verb == Verb::Kill                          ? Look::Danger
                      : verb == Verb::Start || verb == Verb::Thaw ? Look::Good

                                                                  : Look::Quiet;
    QPushButton* made = smallButton(name, text, look);
    if (form_ == Form::Heading && look != Look::Quiet) {
        made->setMinimumWidth(62);
    }
    made->setAccessibleDescription(explanation);
    made->setToolTip(Format::tooltip(explanation));
    layout()->addWidget(made);
    made->hide();
    buttons_[verb] = made;
    connect(made, &QPushButton::clicked, this,
            [this, verb] { performer_.perform(cluster::actions::ControlNode{.verb = verb, .node = node_}); });
}

bool NodeButtons::offers(Verb verb, cluster::ProcessState state) const {
    switch (state) {
    case cluster::ProcessState::Running:
        return verb == Verb::Kill || (form_ != Form::Brief && (verb == Verb::Stop || verb == Verb::Freeze));
    case cluster::ProcessState::Frozen:
        return verb == Verb::Thaw || (form_ != Form::Brief && verb == Verb::Kill);
    case cluster::ProcessState::Stopped:
        break;
    }
    return verb == Verb::Start;
}

void NodeButtons::showFor(const cluster::NodeView& node) {
    const bool another = std::exchange(node_, node.id) != node.id;
    bool losesFocus = false;
    QPushButton* last = nullptr;
    for (const auto& [verb, control] : buttons_) {
        const bool offered =
            performer_.viewer().capabilities().controlsNodes && offers(verb, node.process.state);
        losesFocus |= !offered && control->hasFocus();
        last = offered ? control : last;
        if (control->isHidden() == offered) {
            control->setVisible(offered);
        }
        if (another) {
            const QString subject = node.broker ? Wording::broker(node.id) : Wording::controller(node.id);
            control->setAccessibleName(tr("%1: %2").arg(subject, control->text()));
        }
    }
    // From Kill, the keyboard goes on to Start, rather than to the next node's Kill.
    if (losesFocus && last != nullptr) {
        last->setFocus();
    }
}

// The forecast visits every partition, so it is made only when somebody looks.
bool NodeButtons::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        QPushButton* kill = buttons_[Verb::Kill];
        const QString forecast = Forecasts(performer_.viewer().view(), performer_.viewer().scope())
                                     .of(NodeFault::Kill, node_)
                                     .text;
        kill->setToolTip(Format::tooltip((kill->accessibleDescription() + "\n\n" + forecast).trimmed()));
    }
    return false;
}

} // namespace vitrine::ui
