#include "ui/widgets/blockage.h"

#include "ui/model/diagnosis.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

Blockage::Blockage(Performer& performer)
    : viewer_(performer.viewer()), note_(named(new Note, "blockage", {})),
      expire_(button("expireTransaction", tr("Expire it now"))) {
    expire_->setToolTip(tr("The coordinator aborts the transaction and fences its producer, as it would once "
                           "transaction.timeout.ms has passed."));
    QHBoxLayout* layout = row(8, this);
    layout->addWidget(note_, 1);
    layout->addWidget(expire_);
    connect(expire_, &QPushButton::clicked, this, [this, &performer] {
        performer.perform(cluster::actions::ExpireTransaction{transaction_.transactionalId,
                                                              transaction_.producer, transaction_.startedAt});
    });
    hide();
}

void Blockage::present(const std::optional<TopicPartition>& partition) {
    const cluster::ClusterView& view = viewer_.view();
    note_->say(partition ? Diagnosis::blockage(view, *partition) : QString(), Tone::Warning);
    setHidden(note_->isHidden());
    if (!partition || note_->isHidden()) {
        return;
    }
    const TransactionReport* open = view.transaction(view.partition(*partition)->blockedBy);
    transaction_ = open != nullptr ? *open : TransactionReport();
    expire_->setVisible(open != nullptr && viewer_.capabilities().controlsNodes);
}

} // namespace vitrine::ui
