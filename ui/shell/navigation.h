#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// The pages, and under them what holds for all pages: the demo shop, the internal topics and the view.
class Navigation : public SessionWidget {
    Q_OBJECT

public:
    explicit Navigation(Session& session);
    void addPage(const QString& name, const QString& title);
    QMenu& viewMenu() const { return *view_->menu(); }
    QMenu& clusterMenu() const { return *clusters_->menu(); }
    void setCurrent(int index) { pages_.button(index)->setChecked(true); }

Q_SIGNALS:
    void chosen(int index);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void removeDemo();

    QButtonGroup pages_;
    QVBoxLayout* pageList_;
    QWidget* demo_;
    QWidget* aboutDemo_ = nullptr;
    QPushButton* removeDemo_;
    QPushButton* clusters_;
    QPushButton* view_;
};

} // namespace vitrine::ui
