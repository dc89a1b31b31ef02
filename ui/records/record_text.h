#pragma once

#include "core/observe/inspect/field.h"
#include "core/observe/inspect/records.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

/// A record's bytes as plain text, in the forms that people read them in.
class RecordText {
    Q_DECLARE_TR_FUNCTIONS(RecordText)

public:
    /// Of each key and value. The rest is only counted.
    static constexpr size_t maxShown = size_t{64} * 1024;

    /// With its lines, but without other control characters.
    static QString text(std::string_view bytes);
    /// Indented, with its numbers and the order of its fields as they are. Nothing if it is not JSON.
    static std::optional<QString> json(std::string_view bytes);
    static QString hex(std::string_view bytes);
    static QString fields(const std::vector<inspect::Field>& fields, int depth = 0);

    /// What sets it apart from a plain record, if anything does. `replica` knows the open transactions.
    static Status kind(const inspect::StoredRecord& record, const ReplicaReport* replica);
    static bool isOpen(const inspect::StoredRecord& record, const ReplicaReport& replica);

private:
    static QString rest(std::string_view bytes);
};

} // namespace vitrine::ui
