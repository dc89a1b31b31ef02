#include "ui/shell/top_bar.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace vitrine::ui {

TopBar::TopBar(Session& session)
    : SessionWidget(session), address_(new Label({}, mono(13))), copy_(button("copy", tr("Copy"))),
      timing_(new Switch), health_(new Label({}, sans(13, QFont::Medium))),
      recover_(button("recover", tr("Recover all"), Look::Good)) {
    setObjectName("topBar");
    setFixedHeight(56);
    address_->setObjectName("address");
    health_->setObjectName("health");
    copy_->setAccessibleName(tr("Copy all brokers’ addresses"));
    copy_->setToolTip(tr("Copies all brokers’ addresses, for bootstrap.servers."));
    recover_->setToolTip(tr("Thaws and starts every node."));
    timing_->add("fastTiming", tr("Fast"))
        ->setToolTip(tr("A dead node is noticed at once, and groups form without delay."));
    timing_->add("kafkaTiming", tr("Kafka’s"))
        ->setToolTip(tr("Failures are noticed by Kafka’s default timeouts alone, as in production."));

    QHBoxLayout* layout = row(12, this);
    layout->setContentsMargins(18, 0, 18, 1);
    layout->addWidget(address_);
    layout->addWidget(copy_);
    layout->addSpacing(20);
    layout->addWidget(new Label(tr("Timing"), sans(12), Tone::Muted));
    layout->addWidget(timing_);
    layout->addStretch();
    layout->addWidget(health_);
    layout->addWidget(recover_);

    connect(copy_, &QPushButton::clicked, this, &TopBar::copyAddresses);
    connect(timing_, &Switch::chosen, this, &TopBar::chooseTiming);
    connect(recover_, &QPushButton::clicked, this,
            [&session] { session.perform(cluster::actions::Recover{}); });
}

void TopBar::refresh() {
    address_->setText(Format::text(view().bootstrap()).section(',', 0, 0));
    if (timingRequests_ == 0) {
        timing_->setCurrent(std::to_underlying(view().timing));
    }
    const Status health = Wording::health(view(), session().scope());
    health_->setText("●  " + health.text);
    health_->setAccessibleName(health.text);
    health_->setTone(health.tone);
    recover_->setVisible(
        !std::ranges::all_of(view().nodes, [this](const auto& node) { return isRunning(view(), node.id); }));
}

void TopBar::copyAddresses() {
    const QString addresses = QString::fromStdString(view().bootstrap());
    QGuiApplication::clipboard()->setText(addresses);
    session().announce(tr("Copied %1").arg(QString(addresses).replace(',', ", ")), Tone::Good);
}

void TopBar::chooseTiming(int index) {
    ++timingRequests_;
    session().perform(cluster::actions::SetTiming{static_cast<Timing>(index)}, this,
                      [this](const Result<cluster::Outcome>& result) {
                          --timingRequests_;
                          if (!result) {
                              session().announce(Format::error(result.error()), Tone::Bad);
                          }
                      });
}

} // namespace vitrine::ui
