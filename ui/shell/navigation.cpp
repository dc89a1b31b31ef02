#include "ui/shell/navigation.h"

#include "ui/dialogs/dialog.h"
#include "ui/model/format.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

Navigation::Navigation(Session& session)
    : SessionWidget(session), pageList_(column(2)), demo_(new QWidget),
      removeDemo_(smallButton("removeDemo", tr("Remove…"))),
      clusters_(smallButton("clusters", tr("Cluster"))), export_(smallButton("exportMenu", tr("Export"))),
      view_(smallButton("view", tr("View"))) {
    setObjectName("navigation");
    setAccessibleName(tr("Pages"));
    auto* logo = new QLabel;
    // With pixels to spare for presenter mode.
    logo->setPixmap(QIcon(":/icons/vitrine.svg").pixmap(QSize(24, 24), 2 * devicePixelRatio()));
    QHBoxLayout* brand = row(9);
    brand->setContentsMargins(10, 0, 0, 0);
    brand->addWidget(logo);
    brand->addWidget(new Label(tr("Vitrine"), sans(18, QFont::Bold)), 1);

    removeDemo_->setAccessibleName(tr("Remove the demo shop"));
    removeDemo_->setToolTip(tr("Stops the shop, and deletes its topics and groups for good."));
    Label* about = Label::paragraph(tr("The shop.* topics carry sample traffic."));
    about->setFont(sans(12));
    aboutDemo_ = about;
    QVBoxLayout* demo = column(7, demo_);
    demo->setContentsMargins(0, 0, 0, 12);
    demo->addWidget(Label::caption(tr("Demo shop")));
    demo->addWidget(about);
    demo->addWidget(removeDemo_);
    QCheckBox* internal = checkBox("showInternal", tr("Internal topics"),
                                   tr("Kafka’s own topics, such as __consumer_offsets."));

    QVBoxLayout* foot = column(5);
    foot->setContentsMargins(8, 0, 8, 0);
    foot->addWidget(demo_);
    foot->addWidget(internal);
    foot->addSpacing(3);
    for (QPushButton* opener : {clusters_, export_, view_}) {
        attachMenu(opener);
        foot->addWidget(opener);
    }
    foot->addLayout(makeSearchRow());
    internal->setChecked(session.viewer.showsInternal());
    QVBoxLayout* layout = column(12, this);
    layout->setContentsMargins(10, 16, 10, 10);
    layout->addLayout(brand);
    layout->addLayout(pageList_, 1);
    layout->addStretch();
    layout->addLayout(foot);

    connect(&pages_, &QButtonGroup::idClicked, this, &Navigation::chosen);
    connect(&session.viewer, &Viewer::changed, internal,
            [this, internal] { internal->setChecked(viewer().showsInternal()); });
    connect(internal, &QCheckBox::toggled, &session.viewer, &Viewer::showInternal);
    connect(removeDemo_, &QPushButton::clicked, this, [this] {
        Dialog::confirm(this, "removeDemoDialog", tr("Remove the demo shop?"), removeDemo_->toolTip(),
                        tr("Remove"), [this] { removeDemo(); });
    });
}

QLayout* Navigation::makeSearchRow() {
    QPushButton* find = smallButton("find", tr("Find"), Look::Quiet);
    find->setToolTip(Format::dotted({tr("Finds any topic, group, client, lesson or action."), "Ctrl+K"}));
    QPushButton* help = smallButton("help", tr("Help"), Look::Quiet);
    help->setToolTip(Format::dotted({tr("Explains this page, the keys and Kafka’s terms."), "F1"}));
    connect(find, &QPushButton::clicked, this, &Navigation::findWanted);
    connect(help, &QPushButton::clicked, this, &Navigation::helpWanted);
    QHBoxLayout* both = row(0);
    both->addWidget(find);
    both->addWidget(help);
    return both;
}

void Navigation::addPage(const QString& name, const QString& title) {
    const auto index = static_cast<int>(pages_.buttons().size());
    QPushButton* page = button(name, title, Look::Page);
    page->setCheckable(true);
    // In a low window they move closer together.
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    page->setMaximumHeight(34);
    page->setShortcut(Qt::CTRL | (index < 10    ? static_cast<Qt::Key>(Qt::Key_0 + ((index + 1) % 10))
                                  : index == 10 ? Qt::Key_L
                                                : Qt::Key_D));
    pages_.addButton(page, index);
    pageList_->addWidget(page);
}

void Navigation::refresh() {
    demo_->setVisible(view().demoRunning);
}

void Navigation::resizeEvent(QResizeEvent* /*event*/) {
    aboutDemo_->setVisible(height() >= 760);
}

void Navigation::removeDemo() {
    removeDemo_->setEnabled(false);
    performer().perform(cluster::actions::RemoveDemo{}, this, [this](const Result<cluster::Outcome>& result) {
        removeDemo_->setEnabled(true);
        result ? performer().announce(tr("The demo shop is removed."), Tone::Good)
               : performer().announceFailure(result.error(), cluster::actions::RemoveDemo{});
    });
}

} // namespace vitrine::ui
