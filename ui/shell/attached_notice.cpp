#include "ui/shell/attached_notice.h"

#include "ui/model/format.h"
#include "ui/model/remote_registry.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

AttachedNotice::AttachedNotice(Session& session)
    : SessionWidget(session), limits_(named(Label::paragraph(), "limits", {})),
      problems_(named(new Note, "problems", {})) {
    setObjectName("attachedNotice");
    limits_->setFont(sans(12));
    QVBoxLayout* layout = column(6, this);
    layout->setContentsMargins(16, 10, 16, 0);
    layout->addWidget(limits_);
    layout->addWidget(problems_);
}

void AttachedNotice::turnTo(std::string_view page) {
    page_ = page;
    refresh();
}

void AttachedNotice::refresh() {
    limits_->setText(limits());
    limits_->setVisible(!limits_->text().isEmpty());
    problems_->say(problems(), view().attachment && view().attachment->answers ? Tone::Warning : Tone::Bad);
}

QString AttachedNotice::limits() const {
    const std::map<std::string_view, QString> texts{
        {"cluster", tr("Kafka’s protocol does not show which clients write, how many bytes they send, or why "
                       "a node is down.")},
        {"topic",
         tr("Kafka’s protocol does not show which clients write, or any record above the high watermark.")},
        {"partitions",
         tr("Kafka’s protocol does not show segments, indexes, or any record above the high watermark.")},
        {"groups", tr("Kafka’s protocol does not tell why a group rebalanced or for how long, and a short "
                      "rebalance may pass unseen.")},
        {"applications", tr("Kafka’s protocol does not show clients or their requests. These findings rest "
                            "on the groups, the topics and the transactions alone.")},
        {"quorum", tr("This is what the quorum’s leader says. Kafka’s protocol does not show votes, "
                      "candidates or the metadata log.")},
        {"records", tr("Vitrine reads these records without joining a group, and commits no offset. It can "
                       "tell which ones were aborted only below the last stable offset.")},
        {"schemas", viewer().remoteRegistry() != nullptr
                        ? QString()
                        : tr("No registry was named, so these are the schemas in the topic _schemas, if "
                             "there is one.")}};
    return texts.contains(page_) ? texts.at(page_) : QString();
}

QString AttachedNotice::problems() const {
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    if (const RemoteRegistry* registry = viewer().remoteRegistry();
        registry != nullptr && (page_ == "schemas" || page_ == "records")) {
        lines << registry->problem();
    }
    if (const auto& attachment = view().attachment) {
        std::ranges::transform(attachment->problems, std::back_inserter(lines), Format::message);
        lines << (attachment->answers ? QString()
                                      : tr("You are seeing the cluster as it was when it last answered."));
    }
    lines.removeAll("");
    return lines.mid(0, mostShown).join(' ');
}

} // namespace vitrine::ui
