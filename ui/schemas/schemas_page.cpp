#include "ui/schemas/schemas_page.h"

#include "ui/model/format.h"
#include "ui/model/remote_registry.h"
#include "ui/schemas/schema_dialog.h"
#include "ui/schemas/schema_text.h"

namespace vitrine::ui {

SchemasPage::SchemasPage(Session& session)
    : SessionWidget(session), book_(session), subjects_(new Table("subjects", tr("Subjects"), {{}})),
      versions_(new Table("versions", tr("Versions"), {{}})),
      schema_(new Table("schema", tr("The schema, and what has changed"), {{.width = 26}, {}}, 20)),
      level_(named(new Choice({}, 20), "level", tr("Compatibility"))),
      promise_(new Label({}, sans(12), Tone::Muted)), verdict_(named(new Note, "verdict", {})),
      content_(new QWidget), empty_(new EmptyState(tr("No schemas yet"), {})) {
    setObjectName("schemasPage");
    QPushButton* add = button("register", tr("Register…"), Look::Primary);
    heading_ = new PageHeading(add);
    for (const std::string_view name : registry::levelNames) {
        level_->addItem(Format::text(name));
    }
    promise_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* lists = new QWidget;
    lists->setFixedWidth(230);
    QVBoxLayout* left = column(10, lists);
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
    sides->addWidget(lists);
    sides->addLayout(right, 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);

    connect(add, &QPushButton::clicked, this, &SchemasPage::offerSchema);
    connect(empty_->add("registerFirst", tr("Register…"), Look::Primary), &QPushButton::clicked, this,
            &SchemasPage::offerSchema);
    connect(&book_, &SchemaBook::changed, this, &SchemasPage::present);
    connect(subjects_, &Table::chosen, this, [this](size_t index) {
        subject_ = book_.catalog().subjects().at(index);
        version_ = 0;
        present();
    });
    connect(versions_, &Table::chosen, this, [this](size_t fromLatest) {
        version_ =
            fromLatest == 0
                ? 0
                : (*(book_.catalog().versionsOf(subject_).rbegin() + static_cast<ptrdiff_t>(fromLatest)))
                      ->number;
        present();
    });
    connect(level_, &QComboBox::activated, this, [this, &session] {
        session.perform(cluster::actions::SetCompatibility{subject_, level_->currentText().toStdString()});
    });
    present();
}

void SchemasPage::refresh() {
    book_.follow(subject_);
    const QString url =
        session().world() == World::Live ? Format::text(view().spec.registryUrl()) : QString();
    empty_->setAdvice(
        url.isEmpty()
            ? tr("A schema says what a topic’s records look like.")
            : tr("The registry speaks Confluent’s API. Point a serializer at %1, or register a schema here.")
                  .arg(url));
    // An attached cluster's registry is only read.
    for (QWidget* control : std::initializer_list<QWidget*>{level_, findChild<QWidget*>("register"),
                                                            findChild<QWidget*>("registerFirst")}) {
        control->setEnabled(session().attached() == nullptr);
    }
}

void SchemasPage::offerSchema() {
    (new SchemaDialog(session(), this, book_.catalog(), subject_))->open();
}

void SchemasPage::present() {
    const registry::Catalog& catalog = book_.catalog();
    const std::vector<std::string> subjects = catalog.subjects();
    content_->setVisible(!subjects.empty());
    empty_->setVisible(subjects.empty());
    if (std::ranges::count(subjects, subject_) == 0) {
        subject_ = subjects.empty() ? "" : subjects.front();
    }
    if (subjects.empty()) {
        return;
    }
    subjects_->setRows(subjects.size(), [subjects, chosen = subject_](size_t index) {
        return TableRow{{{Format::text(subjects[index])}}, subjects[index] == chosen};
    });

    const registry::Catalog::Versions versions = catalog.versionsOf(subject_);
    const size_t chosen =
        std::min<size_t>(std::ranges::find(versions, version_, &registry::Version::number) - versions.begin(),
                         versions.size() - 1);
    std::vector<TableRow> rows;
    for (size_t index = versions.size(); index-- > 0;) {
        rows.push_back({{{.text = tr("Version %1").arg(versions[index]->number),
                          .aside = tr("id %1").arg(versions[index]->id)}},
                        index == chosen});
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
                       session().remoteRegistry() != nullptr ? session().remoteRegistry()->url()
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
    verdict_->say(Format::text(error.what()), Tone::Bad);
}

} // namespace vitrine::ui
