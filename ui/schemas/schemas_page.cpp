#include "ui/schemas/schemas_page.h"

#include "ui/model/format.h"
#include "ui/model/remote_registry.h"
#include "ui/schemas/schema_dialog.h"

namespace vitrine::ui {

SchemasPage::SchemasPage(Session& session)
    : SessionWidget(session), book_(session.viewer),
      subjects_(new Table<std::string>("subjects", tr("Subjects"))),
      versions_(new Table<VersionRow>("versions", tr("Versions"))),
      schema_(new Table<SchemaText::Line>("schema", tr("The schema, and what has changed"), 20)),
      level_(named(new Choice({}, 20), "level", tr("Compatibility"))),
      promise_(new Label({}, sans(12), Tone::Muted)), verdict_(named(new Note, "verdict", {})),
      content_(new QWidget), empty_(new EmptyState(tr("No schemas yet"), {})), lists_(new QWidget) {
    setObjectName("schemasPage");
    QPushButton* add = button("register", tr("Register…"), Look::Primary);
    heading_ = new PageHeading(add);
    for (const std::string_view name : registry::levelNames) {
        level_->addItem(Format::text(name));
    }
    promise_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QVBoxLayout* left = column(10, lists_);
    left->addWidget(Panel::around(subjects_, tr("Subjects"), tr("A subject is the history of one schema.")),
                    1);
    left->addWidget(Panel::around(versions_, tr("Versions"), tr("Each record starts with its schema’s id.")),
                    1);
    QHBoxLayout* rule = row(12);
    rule->addWidget(level_);
    rule->addWidget(promise_, 1);
    QVBoxLayout* right = column(10);
    right->addWidget(heading_);
    right->addLayout(rule);
    right->addWidget(Panel::around(schema_), 1);
    right->addWidget(verdict_);
    QHBoxLayout* sides = row(14, content_);
    sides->addWidget(lists_);
    sides->addLayout(right, 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);

    connect(add, &QPushButton::clicked, this, &SchemasPage::offerSchema);
    connect(empty_->add("registerFirst", tr("Register…"), Look::Primary), &QPushButton::clicked, this,
            &SchemasPage::offerSchema);
    connect(&book_, &SchemaBook::changed, this, &SchemasPage::present);
    addColumns();
    connect(level_, &QComboBox::activated, this, [this, &session] {
        session.performer.perform(
            cluster::actions::SetCompatibility{subject_, level_->currentText().toStdString()});
    });
    present();
}

void SchemasPage::addColumns() {
    using Line = SchemaText::Line;
    subjects_->addColumn({}, [](const std::string& subject) { return Cell{Format::text(subject)}; });
    subjects_->keyOf = [](const std::string& subject) { return RowKey{subject}; };
    subjects_->isMarked = [this](const std::string& subject) { return subject == subject_; };
    subjects_->onChosen = [this](const std::string& subject) {
        subject_ = subject;
        version_ = 0;
        present();
    };
    versions_->addColumn({}, [](const VersionRow& row) {
        return Cell{.text = tr("Version %1").arg(row.number), .aside = tr("id %1").arg(row.id)};
    });
    versions_->keyOf = [](const VersionRow& row) { return RowKey{.number = row.number}; };
    versions_->isMarked = &VersionRow::isShown;
    versions_->onChosen = [this](const VersionRow& row) {
        version_ = row.number == versions_->rows().front().number ? 0 : row.number;
        present();
    };
    schema_->addColumn({.width = 26},
                       [](const Line& line) { return Cell{line.mark, line.tone, Cell::Face::Mono}; });
    schema_->addColumn({}, [](const Line& line) { return Cell{line.text, line.tone, Cell::Face::Mono}; });
}

void SchemasPage::seek() {
    isSeeking_ = pointer().kind == scenario::Pointer::Kind::Subject;
    if (isSeeking_) {
        present();
    }
}

std::vector<Spot> SchemasPage::spots() const {
    const bool isShown = pointer().kind == scenario::Pointer::Kind::Subject && pointer().name == subject_;
    return isShown ? std::vector{Spot::of(schema_->parentWidget())} : std::vector<Spot>();
}

std::vector<Spot> SchemasPage::context() const {
    return {Spot::of(heading_), Spot::of(level_), Spot::of(promise_), Spot::of(verdict_),
            Spot::of(versions_->parentWidget())};
}

void SchemasPage::resizeEvent(QResizeEvent* /*event*/) {
    lists_->setFixedWidth(std::clamp(width() * 27 / 100, 140, 230));
}

void SchemasPage::refresh() {
    book_.follow(subject_);
    const QString url =
        viewer().capabilities().acceptsClients ? Format::text(view().spec.registryUrl()) : QString();
    empty_->setAdvice(
        url.isEmpty()
            ? tr("A schema says what a topic’s records look like.")
            : tr("The registry speaks Confluent’s API. Point a serializer at %1, or register a schema here.")
                  .arg(url));
    for (QWidget* control : std::initializer_list<QWidget*>{level_, findChild<QWidget*>("register"),
                                                            findChild<QWidget*>("registerFirst")}) {
        control->setEnabled(viewer().capabilities().changesSchemas);
    }
}

void SchemasPage::offerSchema() {
    (new SchemaDialog(performer(), this, book_.catalog(), subject_))->open();
}

void SchemasPage::present() {
    const registry::Catalog& catalog = book_.catalog();
    const std::vector<std::string> subjects = catalog.subjects();
    content_->setVisible(!subjects.empty());
    empty_->setVisible(subjects.empty());
    if (isSeeking_ && std::ranges::count(subjects, pointer().name) > 0) {
        isSeeking_ = false;
        subject_ = pointer().name;
        version_ = 0;
    } else if (std::ranges::count(subjects, subject_) == 0) {
        subject_ = subjects.empty() ? "" : subjects.front();
    }
    if (subjects.empty()) {
        return;
    }
    subjects_->setRows(subjects);

    const registry::Catalog::Versions versions = catalog.versionsOf(subject_);
    const size_t chosen =
        std::min<size_t>(std::ranges::find(versions, version_, &registry::Version::number) - versions.begin(),
                         versions.size() - 1);
    std::vector<VersionRow> rows;
    for (size_t index = versions.size(); index-- > 0;) {
        rows.push_back({versions[index]->number, versions[index]->id, index == chosen});
    }
    versions_->setRows(std::move(rows));
    level_->setCurrentIndex(std::to_underlying(catalog.levelOf(subject_)));
    promise_->setText(SchemaText::meaningOf(catalog.levelOf(subject_)));
    presentVersion(versions, chosen);
}

void SchemasPage::presentVersion(const registry::Catalog::Versions& versions, size_t index) try {
    const registry::Version& version = *versions[index];
    const registry::Version& before = *versions[index > 0 ? index - 1 : 0];
    heading_->present(Format::text(subject_), tr("Version %1").arg(version.number), Tone::Accent,
                      {index > 0 ? tr("compared with version %1").arg(before.number) : QString(),
                       viewer().remoteRegistry() != nullptr ? viewer().remoteRegistry()->url()
                                                            : Format::text(view().spec.registryUrl())});
    schema_->setRows(
        SchemaText::differences(SchemaText::lines(before.schema), SchemaText::lines(version.schema)));
    if (version.type != "AVRO" || before.type != "AVRO") {
        verdict_->say(tr("Vitrine compares and decodes only Avro, not JSON Schema or Protobuf."),
                      Tone::Muted);
        return;
    }
    const auto objections =
        book_.catalog().objectionsTo(*book_.catalog().parse(version), {&before}, registry::Level::Full);
    QStringList lines;
    for (const bool backward : {true, false}) {
        const auto found = std::ranges::find(objections, backward, &registry::Objection::backward);
        lines << (found != objections.end() ? "✗ " + SchemaText::objection(*found)
                                            : (backward ? tr("✓ It can read what version %1 wrote.")
                                                        : tr("✓ Version %1 can read what it writes."))
                                                  .arg(before.number));
    }
    verdict_->say(index > 0 ? lines.join('\n') : QString(), objections.empty() ? Tone::Good : Tone::Warning);
} catch (const registry::AvroError& error) {
    verdict_->say(Format::message(error.what()), Tone::Bad);
}

} // namespace vitrine::ui
