#pragma once

#include "core/cluster/action.h"
#include "core/inspect/records.h"

#include <QByteArray>
#include <QCoreApplication>

namespace vitrine::ui {

/// Records in the user's files. docs/window.md has the formats.
class RecordFiles {
    Q_DECLARE_TR_FUNCTIONS(RecordFiles)

public:
    static constexpr qint64 maxFileBytes = qint64{64} * 1024 * 1024;
    static constexpr size_t maxRecords = 500'000;

    using Records = std::vector<cluster::actions::SendRecord>;

    static QByteArray jsonLine(int32_t partition, const inspect::StoredRecord& record);
    static QByteArray csvHeading();
    /// No cell of it runs as a formula in a spreadsheet.
    static QByteArray csvLine(int32_t partition, const inspect::StoredRecord& record);

    /// Each line that is not blank is a value, or else a record as `jsonLine` writes it.
    /// Throws `std::runtime_error` with the line and the cause.
    static Records parse(const QByteArray& bytes, bool exported);
    static Records read(const QString& path, bool exported);
};

} // namespace vitrine::ui
