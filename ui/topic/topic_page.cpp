#include "ui/topic/topic_page.h"

#include "core/base/callback.h"
#include "core/control/scenario/figures.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/dialogs/topic_table.h"
#include "ui/lessons/pointing.h"
#include "ui/model/format.h"
#include "ui/topic/topic_picture.h"

#include <QScrollBar>

namespace vitrine::ui {

TopicPage::TopicPage(Session& session)
    : SessionWidget(session), topics_(named(new Choice({}, 16), "topic", tr("Topic"))),
      send_(button("sendRecord", tr("Send a record…"))),
      picture_(new TopicPicture(session.viewer, session.selector)),
      lanes_(named(new QScrollBar(Qt::Vertical), "morePartitions", tr("More partitions"))),
      content_(new Panel), empty_(new NoTopics(session)) {
    setObjectName("topicPage");
    auto* legend =
        new Label(tr("Records with the same key have the same colour. Click one to follow it, or scroll to "
                     "see older ones."),
                  sans(11), Tone::Muted);
    legend->explain(
        tr("Dashed: above the high watermark. Amber bar: in an open transaction. Struck through: aborted. "
           "Rounded: a transaction’s marker. Dots before an offset: records are left out, or were removed."));
    legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* heading = row(12);
    QPushButton* all = button("allTopics", tr("All topics…"));
    connect(all, &QPushButton::clicked, this,
            [this] { (new TopicTableDialog(this->session(), this, TopicTableDialog::Opens::Here))->open(); });
    heading->addWidget(topics_);
    heading->addWidget(all);
    heading->addWidget(legend, 1);
    heading->addWidget(send_);
    QHBoxLayout* middle = row(6);
    middle->addWidget(picture_, 1);
    middle->addWidget(lanes_);
    QVBoxLayout& body = static_cast<Panel*>(content_)->body();
    body.addLayout(heading);
    body.addLayout(middle, 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);
    empty_->hide();

    connect(topics_, &QComboBox::textActivated, this, [this](const QString& name) {
        pointAt({});
        selector().select(TopicName{name.toStdString()});
    });
    connect(send_, &QPushButton::clicked, this,
            [this] { (new SendRecordDialog(this->session(), this, chosen_))->open(); });
    connect(lanes_, &QScrollBar::valueChanged, this, &TopicPage::refresh);
    connect(picture_, &TopicPicture::movedAway, this, [this] { pointAt({}); });
    connect(picture_, &TopicPicture::resized, this, [this] { pointAt(pointer()); }, Qt::QueuedConnection);
}

void TopicPage::seek() {
    isSeeking_ = true;
    choose();
}

std::vector<Spot> TopicPage::spots() const {
    std::vector<Spot> found;
    if (pointer().kind == scenario::Pointer::Kind::Topic && pointer().name == chosen_) {
        // It reaches as far as all its lanes would.
        const double hidden = TopicLayout::leastLaneHeight * lanes_->maximum();
        found.push_back({picture_, QRectF(picture_->rect()).adjusted(0, 0, 0, hidden)});
    }
    for (const QRectF& area : picture_->spots()) {
        found.push_back({picture_, area});
    }
    return found;
}

bool TopicPage::choose() {
    const auto take = [this](const std::string& name) {
        const cluster::TopicView* topic = view().topic(name);
        const bool isUsable =
            topic != nullptr && (viewer().shows(*topic) || pointer().name.starts_with(name));
        chosen_ = isUsable ? name : chosen_;
        return isUsable;
    };
    const Selection pointed = isSeeking_ ? selectionFor(pointer(), view()) : Selection();
    const Selection& selection = is<TopicName, TopicPartition>(pointed) ? pointed : selector().selection();
    if (const auto* partition = std::get_if<TopicPartition>(&selection)) {
        take(partition->topic);
    } else if (const auto* topic = std::get_if<TopicName>(&selection)) {
        take(topic->name);
    }
    return take(std::string(chosen_)) ||
           std::ranges::any_of(view().topics,
                               [&](const cluster::TopicView& topic) { return take(topic.name); });
}

void TopicPage::refresh() {
    const bool any = choose();
    content_->setVisible(any);
    empty_->setVisible(!any);
    if (!any) {
        return;
    }
    QStringList names;
    for (const cluster::TopicView& topic : view().topics) {
        if (viewer().shows(topic) || topic.name == chosen_) {
            names << Format::text(topic.name);
        }
    }
    topics_->offer(names);
    topics_->setCurrentText(Format::text(chosen_));
    const cluster::TopicView& topic = *view().topic(chosen_);
    send_->setVisible(!topic.internal);

    const QSignalBlocker quiet(lanes_);
    lanes_->setRange(0, std::max(0, howMany(topic.partitions) - picture_->room()));
    lanes_->setPageStep(picture_->room());
    lanes_->setVisible(lanes_->maximum() > 0);
    if (const auto partition = scenario::parsePartition(pointer().name);
        std::exchange(isSeeking_, false) && partition && partition->topic == chosen_) {
        lanes_->setValue(partition->partition - (picture_->room() / 2));
    }
    picture_->present(chosen_, lanes_->value(), pointer());
}

} // namespace vitrine::ui
