#include "ui/shell/top_bar.h"

#include "ui/dialogs/app_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"

#include "ui/lessons/scenario_files.h"
#include "ui/model/diagnosis.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace vitrine::ui {

TopBar::TopBar(Session& session)
    : SessionWidget(session), world_(new Switch), address_(new Label({}, mono(13))),
      copy_(button("copy", tr("Copy"))), newRun_(button("newRun", tr("New run…"))),
      saveRun_(button("saveRun", tr("Save…"))), timing_(new Switch), more_(button("more", tr("More"))),
      lock_(button("lock", tr("Read-only: unlock…"))), add_(makeAddButton()), extras_(row(12)),
      warning_(new Label({}, sans(12), Tone::Warning)), health_(new HealthLight),
      recover_(button("recover", tr("Recover all"), Look::Good)) {
    setObjectName("topBar");
    setFixedHeight(52);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    address_->setObjectName("address");
    warning_->setObjectName("warning");
    copy_->setAccessibleName(tr("Copy all brokers’ addresses"));
    copy_->setToolTip(tr("Copies all brokers’ addresses, for bootstrap.servers."));
    saveRun_->setToolTip(tr("Saves what you did as a scenario file, which replays exactly this run."));
    recover_->setToolTip(tr("Heals all faults, and thaws and starts every node and application."));
    world_->add("liveWorld", tr("Live"))->setToolTip(tr("Real processes, which your own clients can use."));
    world_->add("simulatedWorld", tr("Simulated"))
        ->setToolTip(tr("The same engine in simulated time, which you can pause and turn back. The live "
                        "cluster keeps running meanwhile."));
    timing_->add("fastTiming", tr("Fast timing"))
        ->setToolTip(tr("A dead node is noticed at once, and groups form without delay."));
    timing_->add("kafkaTiming", tr("Kafka’s"))
        ->setToolTip(
            tr("A failure is noticed only when one of Kafka’s default timeouts runs out, as in production."));

    QVBoxLayout* state = column(1);
    state->addStretch();
    for (Label* line : std::initializer_list<Label*>{health_, warning_}) {
        line->setAlignment(Qt::AlignRight);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        state->addWidget(line);
    }
    state->addStretch();
    QHBoxLayout* layout = row(10, this);
    layout->setContentsMargins(16, 0, 16, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{world_, address_, copy_, newRun_, saveRun_, timing_,
                                                         lock_, add_, more_}) {
        layout->addWidget(part);
    }
    layout->addLayout(extras_);
    layout->addLayout(state, 1);
    layout->addWidget(recover_);

    connect(world_, &Switch::chosen, this,
            [&session](int index) { session.worlds.showWorld(static_cast<World>(index)); });
    QMenu* more = attachMenu(more_);
    connect(more, &QMenu::aboutToShow, this, [this, more] { fillMoreMenu(*more); });
    connect(copy_, &QPushButton::clicked, this, &TopBar::copyAddresses);
    connect(newRun_, &QPushButton::clicked, this,
            [this, &session] { (new NewRunDialog(session.worlds, this))->open(); });
    connect(saveRun_, &QPushButton::clicked, this, [this, &session] { ScenarioFiles::save(this, session); });
    connect(timing_, &Switch::chosen, this, &TopBar::chooseTiming);
    connect(health_, &HealthLight::activated, this, [this] {
        if (const auto errors = Diagnosis::recentErrors(view()); !errors.empty()) {
            selector().revealFinding(*errors.front());
        }
    });
    connect(lock_, &QPushButton::clicked, this, &TopBar::toggleLock);
    connect(recover_, &QPushButton::clicked, this,
            [&session] { session.performer.perform(cluster::actions::Recover{}); });
}

QPushButton* TopBar::makeAddButton() {
    using workload::AppKind;
    QPushButton* add = button("add", tr("Add"));
    QMenu* menu = attachMenu(add);
    menu->addAction(tr("Topic…"), this, [this] { (new CreateTopicDialog(session(), this))->open(); });
    for (const auto& [text, kind] : {std::pair(tr("Producer…"), AppKind::Producer),
                                     {tr("Consumer…"), AppKind::Consumer},
                                     {tr("Share consumer…"), AppKind::ShareConsumer},
                                     {tr("Processor…"), AppKind::Processor}}) {
        menu->addAction(text, this,
                        [this, kind] { (new AppDialog(performer(), this, {.kind = kind}))->open(); });
    }
    menu->addAction(tr("Broker"), this, [this] { performer().perform(cluster::actions::AddBroker{}); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        for (QAction* app : menu->actions().mid(1, 4)) {
            app->setEnabled(viewer().capabilities().runsApps);
        }
        menu->actions().last()->setEnabled(viewer().capabilities().controlsNodes);
    });
    return add;
}

void TopBar::fillMoreMenu(QMenu& menu) {
    menu.clear();
    if (viewer().capabilities().acceptsClients) {
        menu.addAction(copy_->accessibleName(), copy_, &QPushButton::click);
    }
    if (playback().simulation() != nullptr) {
        menu.addAction(newRun_->text(), newRun_, &QPushButton::click);
        menu.addAction(saveRun_->text(), saveRun_, &QPushButton::click)->setVisible(!viewer().hidesCauses());
    }
    menu.addSeparator();
    for (int index = 0; const QString& text : {tr("Fast timing"), tr("Kafka’s timing")}) {
        QAction* entry = menu.addAction(text, this, [this, index] { chooseTiming(index); });
        entry->setCheckable(true);
        entry->setChecked(index++ == timing_->current());
        entry->setVisible(viewer().capabilities().controlsNodes);
    }
}

void TopBar::offer(const QString& control, bool alone) {
    if (wanted_ != control || isAlone_ != alone) {
        wanted_ = control;
        isAlone_ = alone;
        refresh();
    }
}

void TopBar::showIf(QWidget* part, bool applies, bool hasRoom) const {
    const bool isWanted = !wanted_.isEmpty() &&
                          (part->objectName() == wanted_ || part->findChild<QWidget*>(wanted_) != nullptr);
    part->setVisible(applies && (isWanted || (hasRoom && !isAlone_)));
}

void TopBar::refresh() {
    constexpr int roomForAll = 1120;
    const bool showsAll = width() >= roomForAll;
    for (QWidget* part : std::initializer_list<QWidget*>{world_, address_, add_, health_}) {
        showIf(part, true);
    }
    showIf(more_, !showsAll);
    const bool simulated = playback().simulation() != nullptr;
    world_->setCurrent(std::to_underlying(worlds().world()));
    showIf(timing_, viewer().capabilities().controlsNodes, showsAll);
    showIf(lock_, view().attachment.has_value());
    lock_->setText(viewer().isReadOnly() ? tr("Read-only: unlock…") : tr("Unlocked: lock"));
    lock_->setAccessibleName(lock_->text());
    if (const Look look = viewer().isReadOnly() ? Look::Normal : Look::Danger;
        std::exchange(lockLook_, look) != look) {
        setLook(lock_, look);
    }
    address_->setText(simulated ? tr("seed %1").arg(playback().transport().seed)
                                : Format::text(worlds().address()));
    showIf(copy_, viewer().capabilities().acceptsClients, showsAll);
    showIf(newRun_, simulated, showsAll);
    showIf(saveRun_, simulated && !viewer().hidesCauses(), showsAll);
    if (timingRequests_ == 0) {
        timing_->setCurrent(std::to_underlying(view().timing));
    }
    presentHealth();
    const auto isUnhealthy = [](const workload::AppReport& app) {
        return Wording::app(app).tone >= Tone::Warning;
    };
    const bool isBroken =
        view().faults != cluster::Faults() || std::ranges::any_of(view().workload.apps, isUnhealthy) ||
        !std::ranges::all_of(view().nodes, [this](const auto& node) { return isRunning(view(), node.id); });
    showIf(recover_, isBroken && viewer().capabilities().controlsNodes && !viewer().hidesCauses());
}

// A cluster that refuses its clients comes before their errors, which it may well have caused.
void TopBar::holdBackErrors(bool held) {
    if (std::exchange(holdsBackErrors_, held) != held && isVisible()) {
        refresh();
    }
}

void TopBar::presentHealth() {
    const Status cluster = view().nodes.empty() ? Status{tr("Starting…"), Tone::Muted}
                                                : Wording::health(view(), viewer().scope());
    auto errors = Diagnosis::recentErrors(view());
    if (holdsBackErrors_) {
        errors.clear();
    }
    const QString error =
        errors.empty()
            ? QString()
            : Format::dotted(
                  {Diagnosis::headline(view(), *errors.front()),
                   errors.size() > 1 ? tr("%Ln more error(s)", nullptr, howMany(errors) - 1) : QString()});
    const bool showsError = !errors.empty() && cluster.tone != Tone::Bad;
    health_->present(showsError ? Status{error, Tone::Bad} : cluster, showsError);
    warning_->setText(warning(!showsError ? error : cluster.tone == Tone::Good ? QString() : cluster.text));
    showIf(warning_, !warning_->text().isEmpty());
}

QString TopBar::warning(const QString& hidden) const {
    if (viewer().showsThePast()) {
        return tr("As it was at %1").arg(Format::clock(view().time));
    }
    if (!view().countdowns.empty()) {
        return Wording::countdown(view(), view().countdowns.front());
    }
    if (!hidden.isEmpty()) {
        return hidden;
    }
    const auto group =
        std::ranges::find_if(view().groups, [this](const auto& each) { return alerts().isAlerting(each); });
    return group != view().groups.end() ? tr("Lag alert: %1").arg(Format::text(group->id)) : QString();
}

void TopBar::copyAddresses() {
    const QString addresses = QString::fromStdString(view().bootstrap());
    QGuiApplication::clipboard()->setText(addresses);
    performer().announce(tr("Copied %1").arg(QString(addresses).replace(',', ", ")), Tone::Good);
}

void TopBar::toggleLock() {
    const auto unlock = [&session = session()](bool unlocked) {
        if (session.worlds.attached() != nullptr) {
            session.worlds.attached()->unlock(unlocked);
        }
    };
    if (!viewer().isReadOnly()) {
        unlock(false);
        return;
    }
    Dialog::confirm(this, "unlockDialog", tr("Unlock %1?").arg(address_->text()),
                    tr("You can then send records, rewind groups, and change or delete topics there, for "
                       "everybody who uses it."),
                    tr("Unlock"), [unlock] { unlock(true); });
}

void TopBar::chooseTiming(int index) {
    ++timingRequests_;
    const cluster::Action action = cluster::actions::SetTiming{static_cast<Timing>(index)};
    performer().perform(action, this, [this, action](const Result<cluster::Outcome>& result) {
        --timingRequests_;
        if (!result) {
            performer().announceFailure(result.error(), action);
        }
    });
}

} // namespace vitrine::ui
