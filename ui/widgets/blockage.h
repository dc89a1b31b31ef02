#pragma once

#include "ui/model/performer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <optional>

namespace vitrine::ui {

/// Tells of the open transaction that holds a partition's readers back, and offers to expire it.
class Blockage : public QWidget {
    Q_OBJECT

public:
    explicit Blockage(Performer& performer);

    /// It hides unless that partition is blocked.
    void present(const std::optional<TopicPartition>& partition);

private:
    const Viewer& viewer_;
    Note* note_;
    QPushButton* expire_;
    TransactionReport transaction_;
};

} // namespace vitrine::ui
