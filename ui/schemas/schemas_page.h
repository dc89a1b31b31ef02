#pragma once

#include "ui/model/schema_book.h"
#include "ui/schemas/schema_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_heading.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// The registry's subjects, each one's versions, and what changed between them.
class SchemasPage : public SessionWidget {
    Q_OBJECT

public:
    explicit SchemasPage(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void seek() override;
    void resizeEvent(QResizeEvent* event) override;
    void refresh() override;

private:
    struct VersionRow {
        int32_t number = 0;
        int32_t id = 0;
        bool isShown = false;
    };

    void addColumns();
    void present();
    void presentVersion(const registry::Catalog::Versions& versions, size_t index);
    void offerSchema();

    SchemaBook book_;
    Table<std::string>* subjects_;
    Table<VersionRow>* versions_;
    Table<SchemaText::Line>* schema_;
    PageHeading* heading_ = nullptr;
    Choice* level_;
    Label* promise_;
    Note* verdict_;
    QWidget* content_;
    EmptyState* empty_;
    QWidget* lists_;
    std::string subject_;
    /// The subject that is pointed at may not have been read yet.
    bool isSeeking_ = false;
    /// 0 for the latest.
    int32_t version_ = 0;
};

} // namespace vitrine::ui
