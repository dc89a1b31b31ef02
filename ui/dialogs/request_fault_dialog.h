#pragma once

#include "core/observe/view/applications.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/fields.h"

class QStackedWidget;

namespace vitrine::ui {

/// Makes the brokers fail, delay, drop or hold some requests. It offers only what such a request can carry.
class RequestFaultDialog : public Dialog {
    Q_OBJECT

public:
    /// With a null `client`, the fault is for any client.
    RequestFaultDialog(Performer& performer, QWidget* parent, const cluster::Client* client);

private:
    void addScope(const cluster::ClusterView& view);
    rpc::RequestFault fault() const;
    void fitToApi();
    void explainFault();

    /// Whose requests it strikes.
    rpc::RequestFault whose_;
    Switch* fate_;
    Choice* api_;
    QStackedWidget* details_;
    Label* detailLabel_ = nullptr;
    Choice* error_;
    NumberField* ms_;
    Choice* topic_;
    Choice* group_;
    Choice* broker_;
    NumberField* count_;
    Choice* when_;
};

} // namespace vitrine::ui
