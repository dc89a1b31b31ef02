#pragma once

#include "core/observe/view/applications.h"
#include "ui/model/performer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/field_tree.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// The faults on requests, and the requests that they hold, with their fields. It hides while there are none.
class FaultList : public QWidget {
    Q_OBJECT

public:
    explicit FaultList(Performer& performer);

    /// Those that can strike `client`, or all if it is null.
    void present(const cluster::Faults& faults, const cluster::Client* client);

private:
    QWidget* makeArmed(Performer& performer);
    QWidget* makeHeld(Performer& performer);
    static QString effectOf(const rpc::RequestFault& fault);
    static QString scopeOf(const rpc::RequestFault& fault);
    static QString titleOf(const cluster::HeldRequest& held);
    void open(const cluster::HeldRequest& held);

    Table<cluster::ArmedFault>* armed_;
    Table<cluster::HeldRequest>* held_;
    FieldTree* fields_;
    QWidget* armedPanel_;
    QWidget* heldPanel_;
    std::optional<cluster::HeldRequest> opened_;
};

} // namespace vitrine::ui
