#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// The pages, and under them what holds for all pages: the demo shop, the internal topics and the menus.
class Navigation : public SessionWidget {
    Q_OBJECT

public:
    explicit Navigation(Session& session);
    void addPage(const QString& name, const QString& title);
    QMenu& viewMenu() const { return *view_->menu(); }
    QMenu& clusterMenu() const { return *clusters_->menu(); }
    QMenu& exportMenu() const { return *export_->menu(); }
    QString currentTitle() const { return pages_.checkedButton()->text(); }
    void setCurrent(int index) { pages_.button(index)->setChecked(true); }

Q_SIGNALS:
    void chosen(int index);
    void findWanted();
    void helpWanted();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeSearchRow();
    void removeDemo();

    QButtonGroup pages_;
    QVBoxLayout* pageList_;
    QWidget* demo_;
    QWidget* aboutDemo_ = nullptr;
    QPushButton* removeDemo_;
    QPushButton* clusters_;
    QPushButton* export_;
    QPushButton* view_;
};

} // namespace vitrine::ui
