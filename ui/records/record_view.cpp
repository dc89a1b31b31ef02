#include "ui/records/record_view.h"

#include "core/observe/inspect/internal_records.h"
#include "ui/model/format.h"
#include "ui/records/record_text.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

RecordView::RecordView(Viewer& viewer, Selector& selector)
    : viewer_(viewer), title_(new Label({}, sans(13, QFont::DemiBold))), form_(new Switch(true)),
      content_(named(codeField(QWIDGETSIZE_MAX), "content", tr("The record’s content"))),
      follow_(button("followRecord", tr("Follow this record"))), schemas_(viewer) {
    setObjectName("recordView");
    title_->setObjectName("recordTitle");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form_->add("asText", tr("Text"));
    form_->add("asJson", tr("JSON"))->setChecked(true);
    form_->add("asHex", tr("Hex"));
    form_->add("asBatch", tr("Batch"))
        ->setToolTip(tr("Its whole batch, byte for byte as it lies in the segment."));
    content_->setReadOnly(true);
    content_->setFont(mono(11));
    content_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    content_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    heading().setContentsMargins(8, 0, 2, 0);
    heading().setSpacing(4);
    heading().addWidget(title_, 1);
    heading().addWidget(form_);
    body().addWidget(content_, 1);
    body().addWidget(follow_);
    follow_->setToolTip(tr("Shows who wrote it, who copied it, and who fetched it."));
    follow_->hide();
    connect(follow_, &QPushButton::clicked, this, [this, &selector] {
        if (trace_) {
            selector.follow(partition_, trace_->record.offset, trace_->record.epoch);
        }
    });
    connect(form_, &Switch::chosen, this, &RecordView::write);
    connect(&schemas_, &SchemaBook::changed, this, &RecordView::write);
}

void RecordView::present(const TopicPartition& partition, inspect::RecordTrace trace) {
    schemas_.follow();
    partition_ = partition;
    title_->setText(tr("Record %1").arg(Format::number(trace.record.offset)));
    follow_->setVisible(viewer_.capabilities().showsClients && trace.record.isData() &&
                        !isInternalTopic(partition.topic));
    trace_ = std::move(trace);
    form_->show();
    write();
}

void RecordView::say(const QString& title, const QString& text) {
    trace_.reset();
    title_->setText(title);
    form_->hide();
    follow_->hide();
    content_->setPlainText(text);
}

QString RecordView::inForm(const std::optional<Bytes>& bytes) const {
    if (!bytes) {
        return "null";
    }
    if (form_->current() == Hex) {
        return '\n' + RecordText::hex(*bytes);
    }
    const Bytes readable = schemas_.catalog().readable(*bytes, partition_.topic);
    return (form_->current() == Json ? RecordText::json(readable) : std::nullopt)
        .value_or(RecordText::text(readable));
}

void RecordView::write() {
    constexpr size_t maxHeaders = 100;
    if (!trace_) {
        return;
    }
    const inspect::StoredRecord& record = trace_->record;
    if (form_->current() == Batch) {
        content_->setPlainText(RecordText::hex(trace_->batch));
        return;
    }
    QStringList lines{
        Format::dotted({tr("%1, partition %2")
                            .arg(Format::text(partition_.topic), QString::number(partition_.partition)),
                        Format::preciseClock(record.timestamp), RecordText::kind(record, nullptr).text}),
        {}};
    if (const auto decoded =
            form_->current() == Hex ? std::nullopt : inspect::decode(partition_.topic, record)) {
        lines << Format::text(decoded->name) << RecordText::fields(decoded->fields, 1);
    } else {
        lines << tr("key: %1").arg(inForm(record.key));
        for (const auto& [name, value] :
             std::span(record.headers).first(std::min(record.headers.size(), maxHeaders))) {
            lines << tr("header %1: %2").arg(Format::text(name), value ? Format::content(*value) : "null");
        }
        lines << tr("value: %1").arg(inForm(record.value));
    }
    content_->setPlainText(lines.join('\n'));
}

} // namespace vitrine::ui
