#include "ui/records/file_dialogs.h"

#include "ui/dialogs/send_dialog.h"
#include "ui/model/format.h"
#include "ui/records/record_text.h"

#include "core/worlds/live/provision.h"
#include <QDir>
#include <QFileDialog>
#include <QProgressBar>
#include <QSaveFile>
#include <QStringDecoder>

namespace vitrine::ui {

namespace {

void checkFile(bool fine, const QSaveFile& file) {
    if (!fine) {
        throw std::runtime_error(TransferDialog::tr("Cannot write %1: %2.")
                                     .arg(file.fileName(), file.errorString())
                                     .toStdString());
    }
}

} // namespace

TransferDialog::TransferDialog(Performer& performer, QWidget* parent, const QString& name,
                               const QString& title, const QString& introduction, bool saves)
    : Dialog(parent, name, title, introduction), performer_(performer), inquiry_(performer.viewer()),
      path_(new QLineEdit), format_(new Choice),
      progress_(named(new QProgressBar, "progress", tr("Progress"))) {
    QPushButton* choose = button("browse", tr("Browse…"));
    choose->setAutoDefault(false);
    QBoxLayout* line = addLine();
    addField(line, "path", tr("File"), path_);
    line->addWidget(choose, 0, Qt::AlignBottom);
    connect(choose, &QPushButton::clicked, this, [this, saves] { browse(saves); });
    path_->setFocus();
}

void TransferDialog::browse(bool saves) {
    auto* chooser = new QFileDialog(this, windowTitle(), path());
    chooser->setAcceptMode(saves ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    // The export itself asks, since a path may also be typed.
    chooser->setOption(QFileDialog::DontConfirmOverwrite);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &QFileDialog::fileSelected, path_, &QLineEdit::setText);
    chooser->open();
}

QString TransferDialog::path() const {
    const QString typed = path_->text().trimmed();
    return QDir::home().absoluteFilePath(typed.startsWith("~/") ? typed.mid(2) : typed);
}

void TransferDialog::finishForm(const QStringList& formats, const QString& verb) {
    format_->addItems(formats);
    addField(addLine(), "format", tr("Format"), format_);
    progress_->setTextVisible(false);
    body().addWidget(progress_);
    progress_->hide();
    start_ = addMainButton("start", verb);
    connect(start_, &QPushButton::clicked, this, [this] {
        if (path_->text().trimmed().isEmpty()) {
            say(tr("Choose a file first."), Tone::Bad);
            return;
        }
        say({}, Tone::Plain);
        start_->setEnabled(false);
        format_->setEnabled(false);
        showProgress(0);
        begin();
    });
}

void TransferDialog::showProgress(double share) {
    progress_->setValue(qRound(share * progress_->maximum()));
    progress_->show();
}

void TransferDialog::end(const QString& text, Tone tone) {
    say(text, tone);
    progress_->hide();
    start_->setEnabled(true);
    format_->setEnabled(true);
    if (tone == Tone::Good) {
        performer_.announce(text, tone);
        accept();
    }
}

ExportDialog::ExportDialog(Performer& performer, QWidget* parent, Search search, registry::Catalog schemas)
    : TransferDialog(performer, parent, "exportDialog", tr("Export %1").arg(Format::text(search.topic)),
                     tr("Exports all records that match the page’s filter, up to the newest. It begins at "
                        "the offset or time that you chose, or else at the oldest record."),
                     true),
      search_(std::move(search)), schemas_(std::move(schemas)) {
    search_.start = search_.start == Search::Start::Newest ? Search::Start::Oldest : search_.start;
    finishForm({tr("JSON Lines"), tr("CSV, for a spreadsheet")}, tr("Export"));
}

void ExportDialog::begin() {
    written_ = 0;
    file_ = std::make_shared<QSaveFile>(path());
    inquiry().compute(
        [file = file_, mayReplace = toReplace_ == path(), csv = format() == 1] {
            if (!mayReplace && QFile::exists(file->fileName())) {
                return false;
            }
            checkFile(file->open(QIODevice::WriteOnly) &&
                          file->write(QByteArray::fromStdString(csv ? record_files::csvHeading() : "")) >= 0,
                      *file);
            return true;
        },
        [this](const Result<bool>& opened) {
            if (!opened) {
                giveUp(Format::error(opened.error()));
            } else if (*opened) {
                scan();
            } else {
                toReplace_ = file_->fileName();
                end(tr("That file exists. Export again to replace it."), Tone::Warning);
            }
        });
}

void ExportDialog::scan() {
    delete scan_;
    scan_ = new RecordScan(performer().viewer(), search_, schemas_, false, std::nullopt);
    latest_ = search_.latestOnly ? std::optional(filter::Latest()) : std::nullopt;
    scan_->setParent(this);
    connect(scan_, &RecordScan::found, this, &ExportDialog::take);
    connect(scan_, &RecordScan::failed, this, &ExportDialog::giveUp);
    proceed();
}

void ExportDialog::take(filter::Rows rows) try {
    std::vector<filter::Latest::RowPtr> data;
    for (filter::Row& row : rows) {
        const cluster::PartitionView* shown =
            performer().viewer().view().partition({search_.topic, row.partition});
        const ReplicaReport* replica = shown != nullptr ? reportOf(*shown, sourceOf(*shown)) : nullptr;
        row.record.isOpen = replica != nullptr && RecordText::isOpen(row.record, *replica);
        if (latest_) {
            latest_->add(std::move(row));
        } else if (row.record.isData()) {
            data.push_back(std::make_shared<const filter::Row>(std::move(row)));
        }
    }
    write(std::move(data));
} catch (const filter::BadFilter& bad) {
    giveUp(Format::message(bad.what()));
}

void ExportDialog::write(std::vector<filter::Latest::RowPtr> rows) {
    written_ += std::ssize(rows);
    inquiry().compute(
        [file = file_, rows = std::move(rows),
         lineOf = format() == 1 ? record_files::csvLine : record_files::jsonLine] {
            for (const filter::Latest::RowPtr& row : rows) {
                checkFile(file->write(QByteArray::fromStdString(lineOf(row->partition, row->record))) >= 0,
                          *file);
            }
            return true;
        },
        [this](const Result<bool>& done) { done ? proceed() : giveUp(Format::error(done.error())); });
}

void ExportDialog::proceed() {
    showProgress(scan_->progress());
    scan_->proceed();
    if (scan_->hasCaughtUp() && latest_) {
        write(std::exchange(latest_, std::nullopt)->rows());
    } else if (scan_->hasCaughtUp()) {
        inquiry().compute(
            [file = file_] {
                checkFile(file->commit(), *file);
                return file->fileName();
            },
            [this](const Result<QString>& name) {
                name ? end(tr("Exported %Ln record(s) to %1.", nullptr, howMany(written_)).arg(*name),
                           Tone::Good)
                     : giveUp(Format::error(name.error()));
            });
    }
}

void ExportDialog::giveUp(const QString& why) {
    file_.reset();
    end(tr("Nothing was exported. %1").arg(why), Tone::Bad);
}

SendFileDialog::SendFileDialog(Performer& performer, QWidget* parent, const std::string& topic)
    : TransferDialog(performer, parent, "sendFileDialog", tr("Send a file"),
                     tr("The whole file is checked before anything is sent."), false),
      topic_(topicChoice(performer.viewer().view(), topic)), key_(new QLineEdit), subject_(new Choice),
      schemas_(performer.viewer()) {
    addField(addLine(), "topic", tr("Topic"), topic_);
    key_->setPlaceholderText(tr("none"));
    addField(addLine(), "key", tr("The field or column that gives the key"), key_);
    addField(addLine(), "subject", tr("Send the values as"), subject_);
    connect(&schemas_, &SchemaBook::changed, this, &SendFileDialog::offerSubjects);
    schemas_.follow();
    offerSubjects();
    finishForm({tr("By the file’s ending"), tr("Each line is a value"), tr("JSON Lines, or a JSON array"),
                tr("CSV")},
               tr("Send"));
}

// None is chosen for the user, since an exported file holds Avro already.
void SendFileDialog::offerSubjects() {
    const QVariant chosen = subject_->currentData();
    subject_->clear();
    subject_->addItem(tr("As they are in the file"));
    for (const std::string& subject : schemas_.catalog().subjects()) {
        subject_->addItem(tr("Avro: %1").arg(Format::text(subject)), QString::fromStdString(subject));
    }
    subject_->setCurrentIndex(std::max(subject_->findData(chosen), 0));
}

record_files::Records SendFileDialog::read(const QString& path, std::optional<record_files::Format> format,
                                           record_files::ReadOptions options) {
    constexpr size_t mostBytes = size_t{64} * 1024 * 1024;
    const QByteArray bytes = QByteArray::fromStdString(live::readFile(path.toStdString(), mostBytes));
    const auto encoding = QStringConverter::encodingForData(bytes);
    const std::string text =
        (encoding > QStringConverter::Utf8 ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes)
            .toStdString();
    options.format = format ? *format : record_files::formatOf(path.toStdString(), text);
    try {
        return record_files::parse(text, options);
    } catch (const record_files::BadFile& bad) {
        throw std::runtime_error(tr("Line %L1: %2").arg(bad.line).arg(Format::phrase(bad.why)).toStdString());
    }
}

void SendFileDialog::begin() {
    constexpr size_t mostRecords = 500'000;
    target_ = topic_->currentText().toStdString();
    const auto chosen =
        format() == 0 ? std::nullopt : std::optional(static_cast<record_files::Format>(format() - 1));
    record_files::ReadOptions options{.keyField = key_->text().trimmed().toStdString(),
                                      .maxRecords = mostRecords};
    if (subject_->currentIndex() > 0) {
        options.encode = [catalog = schemas_.catalog(),
                          subject = subject_->currentData().toString().toStdString()](
                             const Bytes& json, bool isRow) { return catalog.encode(subject, json, isRow); };
    }
    inquiry().compute([file = path(), chosen, options] { return read(file, chosen, options); },
                      [this](Result<record_files::Records> records) {
                          if (!records) {
                              end(tr("Nothing was sent. %1").arg(Format::error(records.error())), Tone::Bad);
                              return;
                          }
                          records_ = std::move(*records);
                          sent_ = 0;
                          sendMore();
                      });
}

void SendFileDialog::sendMore() {
    constexpr size_t maxCount = 2000;
    constexpr size_t maxBytes = size_t{512} * 1024;
    if (sent_ == records_.size()) {
        end(tr("Sent %Ln record(s) to %1.", nullptr, howMany(records_)).arg(Format::text(target_)),
            Tone::Good);
        return;
    }
    showProgress(static_cast<double>(sent_) / static_cast<double>(records_.size()));
    cluster::actions::SendRecords part;
    for (size_t bytes = 0; sent_ + part.records.size() < records_.size() && part.records.size() < maxCount &&
                           bytes < maxBytes;) {
        cluster::actions::SendRecord& next = records_[sent_ + part.records.size()];
        cluster::actions::SendRecord& record = part.records.emplace_back(std::move(next));
        record.topic = target_;
        bytes += record.value ? record.value->size() : 0;
    }
    const size_t count = part.records.size();
    performer().perform(std::move(part), this, [this, count](const Result<cluster::Outcome>& result) {
        if (result) {
            sent_ += count;
            sendMore();
        } else {
            end(tr("%Ln record(s) (was|were) sent, and perhaps some of the next %L1. %2", nullptr,
                   howMany(static_cast<int64_t>(sent_)))
                    .arg(count)
                    .arg(Format::error(result.error())),
                Tone::Bad);
        }
    });
}

} // namespace vitrine::ui
