#include "ui/schemas/schema_dialog.h"

#include "ui/model/format.h"
#include "ui/schemas/schema_text.h"
#include <QPlainTextEdit>

namespace vitrine::ui {

SchemaDialog::SchemaDialog(Performer& performer, QWidget* parent, registry::Catalog catalog,
                           const std::string& subject)
    : Dialog(parent, "schemaDialog", tr("Register a schema"),
             tr("Serializers look for a topic’s schema in a subject named after the topic, such as "
                "orders-value or orders-key."),
             640),
      catalog_(std::move(catalog)), subject_(new QLineEdit(QString::fromStdString(subject))),
      schema_(codeField(240)) {
    const auto versions = catalog_.versionsOf(subject);
    subject_->setPlaceholderText("orders-value");
    schema_->setPlainText(
        SchemaText::lines(versions.empty()
                              ? R"({"type":"record","name":"Order","fields":[{"name":"id","type":"long"}]})"
                              : versions.back()->schema)
            .join('\n'));
    addField(addLine(), "subject", tr("Subject"), subject_);
    addField(addLine(), "schema", tr("Avro schema"), schema_);
    addSubmit(performer, "register", tr("Register"), [this] { return action(); });
    connect(subject_, &QLineEdit::textChanged, this, &SchemaDialog::judge);
    connect(schema_, &QPlainTextEdit::textChanged, this, &SchemaDialog::judge);
    versions.empty() ? subject_->setFocus() : schema_->setFocus();
}

cluster::actions::RegisterSchema SchemaDialog::action() const {
    cluster::actions::RegisterSchema action{subject_->text().trimmed().toStdString(),
                                            schema_->toPlainText().toStdString()};
    if (const auto versions = catalog_.versionsOf(action.subject); !versions.empty()) {
        std::ranges::transform(versions.back()->references, std::back_inserter(action.references),
                               &registry::Reference::subject);
    }
    return action;
}

void SchemaDialog::judge() try {
    constexpr size_t mostShown = 3;
    const auto wanted = action();
    const auto versions = catalog_.versionsOf(wanted.subject);
    const auto schema = catalog_.parse(wanted.schema, versions.empty() ? std::vector<registry::Reference>()
                                                                       : versions.back()->references);
    schema->checkAsNew();
    const auto objections = catalog_.objectionsTo(*schema, versions, catalog_.levelOf(wanted.subject));
    QStringList lines;
    std::ranges::transform(std::span(objections).first(std::min(objections.size(), mostShown)),
                           std::back_inserter(lines), SchemaText::objection);
    lines.isEmpty() ? say(versions.empty() ? QString() : tr("It is compatible."), Tone::Good)
                    : say(lines.join('\n'), Tone::Warning);
} catch (const registry::AvroError& error) {
    say(Format::message(error.what()), Tone::Bad);
}

} // namespace vitrine::ui
