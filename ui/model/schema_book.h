#pragma once

#include "core/data/registry/catalog.h"
#include "ui/model/inquiry.h"

namespace vitrine::ui {

/// The registry's schemas, as the files of `_schemas` have them. So it works with every broker dead, and in
/// the past. An attached cluster's come from its registry, if it has one.
class SchemaBook : public QObject {
    Q_OBJECT

public:
    explicit SchemaBook(Viewer& viewer);

    /// Reads again if the topic has changed. `subject` is the one whose level is shown.
    void follow(const std::string& subject = {});
    const registry::Catalog& catalog() const;

Q_SIGNALS:
    void changed();

private:
    Viewer& viewer_;
    Inquiry inquiry_;
    registry::Catalog catalog_;
    std::optional<std::pair<Uuid, Offset>> readUpTo_;
};

} // namespace vitrine::ui
