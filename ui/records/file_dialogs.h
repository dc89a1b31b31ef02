#pragma once

#include "core/control/record_files/record_files.h"
#include "core/worlds/filter/latest.h"
#include "ui/dialogs/dialog.h"
#include "ui/model/schema_book.h"
#include "ui/records/record_scan.h"
#include "ui/widgets/fields.h"

class QProgressBar;
class QSaveFile;

namespace vitrine::ui {

/// A path, a choice of formats, and the progress of the work. Closing it cancels that.
class TransferDialog : public Dialog {
    Q_OBJECT

protected:
    TransferDialog(Performer& performer, QWidget* parent, const QString& name, const QString& title,
                   const QString& introduction, bool saves);

    QString path() const;
    /// Adds the formats and the main button.
    void finishForm(const QStringList& formats, const QString& verb);
    int format() const { return format_->currentIndex(); }
    virtual void begin() = 0;
    void showProgress(double share);
    void end(const QString& text, Tone tone);
    Performer& performer() const { return performer_; }
    Inquiry& inquiry() { return inquiry_; }

private:
    void browse(bool saves);

    Performer& performer_;
    Inquiry inquiry_;
    QLineEdit* path_;
    Choice* format_;
    QProgressBar* progress_;
    QPushButton* start_ = nullptr;
};

/// Writes all that a search finds. The file appears only once it is whole.
class ExportDialog : public TransferDialog {
    Q_OBJECT

public:
    ExportDialog(Performer& performer, QWidget* parent, Search search, registry::Catalog schemas);

private:
    void begin() override;
    void scan();
    void take(filter::Rows rows);
    void write(std::vector<filter::Latest::RowPtr> rows);
    void proceed();
    void giveUp(const QString& why);

    Search search_;
    registry::Catalog schemas_;
    /// Until all is read.
    std::optional<filter::Latest> latest_;
    std::shared_ptr<QSaveFile> file_;
    RecordScan* scan_ = nullptr;
    int64_t written_ = 0;
    /// The existing file that the user has been warned of.
    QString toReplace_;
};

/// Checks a whole file, and then sends its records in order.
class SendFileDialog : public TransferDialog {
    Q_OBJECT

public:
    SendFileDialog(Performer& performer, QWidget* parent, const std::string& topic);

private:
    /// Without a `format`, the file tells it.
    static record_files::Records read(const QString& path, std::optional<record_files::Format> format,
                                      record_files::ReadOptions options);
    void offerSubjects();
    void begin() override;
    void sendMore();

    Choice* topic_;
    std::string target_;
    QLineEdit* key_;
    Choice* subject_;
    SchemaBook schemas_;
    record_files::Records records_;
    size_t sent_ = 0;
};

} // namespace vitrine::ui
