#include "ui/timeline/transport_bar.h"

#include "ui/model/format.h"

#include <QMenu>
#include <QShortcut>

namespace vitrine::ui {

namespace {

constexpr std::array speeds{0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0};

QString speedName(double speed) {
    return QLocale().toString(speed) + "×";
}

} // namespace

TransportBar::TransportBar(Session& session)
    : SessionWidget(session), player_(new QWidget), speed_(smallButton("speed", tr("Speed"))),
      branch_(smallButton("branch", tr("Branch"))),
      now_(smallButton("backToNow", tr("Back to now"), Look::Good)),
      strip_(new TimeStrip(session.viewer, session.playback)), clock_(new Label({}, mono(12), Tone::Muted)) {
    row(4, player_);
    addControl("stepBack", tr("Step back"), tr("Goes back to the previous message."), Qt::Key_F6,
               [this](Simulation& run) { run.stepBackToMessage(messageTest()); });
    play_ = addControl("play", tr("Pause"), tr("Plays or pauses."), Qt::Key_F7, [&session](Simulation& run) {
        run.setPlaying(!session.playback.transport().playing);
    });
    play_->setMinimumWidth(62);
    addControl("step", tr("Step"), tr("Goes on to the next message that passes the Wire page’s filter."),
               Qt::Key_F8, [this](Simulation& run) { run.stepToMessage(messageTest()); });
    addControl("nextEvent", tr("Next event"), tr("Goes on until something notable happens."), Qt::Key_F9,
               &Simulation::stepToEvent);
    addSpeeds();

    QMenu* branches = attachMenu(branch_);
    connect(branches, &QMenu::aboutToShow, this, [this, branches] { listBranches(*branches); });
    branch_->setToolTip(tr(
        "If you go back and do something else, the run gets a new branch. The earlier branches are kept."));
    clock_->setObjectName("clock");
    clock_->setAlignment(Qt::AlignRight);
    QHBoxLayout* layout = row(8, this);
    layout->addWidget(player_);
    layout->addWidget(strip_, 1);
    layout->addWidget(clock_);
    layout->addWidget(branch_);
    layout->addWidget(now_);
    connect(now_, &QPushButton::clicked, this, [this] { viewer().showPast(nullptr); });
    connect(&session.playback, &Playback::changed, this, &TransportBar::refresh);
}

QPushButton* TransportBar::addControl(const QString& name, const QString& text, const QString& explanation,
                                      const QKeySequence& key, const std::function<void(Simulation&)>& act) {
    QPushButton* control = smallButton(name, text);
    control->setToolTip(Format::dotted({explanation, key.toString(QKeySequence::NativeText)}));
    player_->layout()->addWidget(control);
    connect(new QShortcut(key, control), &QShortcut::activated, control, &QPushButton::click);
    connect(control, &QPushButton::clicked, this, [this, act] { act(*playback().simulation()); });
    return control;
}

void TransportBar::addSpeeds() {
    QMenu* menu = attachMenu(speed_);
    for (const double speed : speeds) {
        menu->addAction(speedName(speed), this, [this, speed] { playback().simulation()->setSpeed(speed); });
    }
    speed_->setToolTip(tr("How many simulated seconds pass in one real second."));
    speed_->setMinimumWidth(68);
    player_->layout()->addWidget(speed_);
}

void TransportBar::listBranches(QMenu& menu) {
    menu.clear();
    for (size_t branch = 0; branch < playback().transport().branches; ++branch) {
        QAction* entry = menu.addAction(tr("Branch %1").arg(branch + 1), this,
                                        [this, branch] { playback().simulation()->switchTo(branch); });
        entry->setCheckable(true);
        entry->setChecked(branch == playback().transport().branch);
    }
}

Simulation::MessageTest TransportBar::messageTest() const {
    return [filter = viewer().messageFilter, shown = viewer().sharedView()](const WireMessage& message) {
        return filter.matches(*shown, message);
    };
}

void TransportBar::refresh() {
    const Transport& transport = playback().transport();
    const bool simulated = playback().simulation() != nullptr;
    player_->setVisible(simulated);
    branch_->setVisible(simulated && transport.branches > 1);
    now_->setVisible(viewer().showsThePast());
    play_->setText(transport.playing ? tr("Pause") : tr("Play"));
    play_->setAccessibleName(play_->text());
    speed_->setText(speedName(transport.speed));
    branch_->setText(tr("Branch %1").arg(transport.branch + 1));
    const bool travelling = simulated && transport.progress;
    clock_->setText(travelling  ? tr("playing %1%").arg(qRound(transport.progress.value_or(0) * 100))
                    : simulated ? Format::preciseClock(view().time)
                    : viewer().showsThePast() ? Format::clock(view().time)
                                              : tr("now"));
    clock_->setTone(travelling || viewer().showsThePast() ? Tone::Warning
                    : simulated                           ? Tone::Plain
                                                          : Tone::Muted);
    clock_->setMinimumWidth(simulated ? 84 : 0);
    strip_->follow();
}

} // namespace vitrine::ui
