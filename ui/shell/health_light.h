#pragma once

#include "ui/model/wording.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// The worst that is true of the cluster and its clients. While that is a finding, it is a link to it.
class HealthLight : public Label {
    Q_OBJECT

public:
    HealthLight();

    void present(const Status& status, bool isLink);

Q_SIGNALS:
    void activated();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    bool isLink_ = false;
};

} // namespace vitrine::ui
