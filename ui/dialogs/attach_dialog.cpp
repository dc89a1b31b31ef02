#include "ui/dialogs/attach_dialog.h"

#include "ui/model/format.h"

namespace vitrine::ui {

AttachDialog::AttachDialog(Launcher& launcher, QWidget* parent)
    : Dialog(parent, "attachDialog", tr("Attach to Apache Kafka"),
             tr("It takes the place of the cluster that is shown, and is read-only until you unlock it. No "
                "password is kept."),
             540),
      launcher_(launcher), protocol_(new Choice({"PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"})),
      mechanism_(new Choice) {
    for (const std::string_view name : attach::Target::Login::names) {
        mechanism_->addItem(Format::text(name));
    }
    address_->setPlaceholderText("kafka-1:9092,kafka-2:9092");
    authority_->setPlaceholderText(tr("The system’s"));
    registry_->setPlaceholderText("https://registry:8081");
    password_->setEchoMode(QLineEdit::Password);
    addFileField("address", tr("Bootstrap servers, or a client.properties"), address_,
                 tr("Client settings (*.properties *.conf *.config)"));
    QBoxLayout* line = addLine();
    addField(line, "protocol", tr("Security protocol"), protocol_);
    addField(line, "registry", tr("Schema registry (optional)"), registry_);
    line = row(12, login_);
    addField(line, "mechanism", tr("Mechanism"), mechanism_);
    addField(line, "user", tr("User"), user_);
    addField(line, "password", tr("Password"), password_);
    body().addWidget(login_);
    trust_ =
        addFileField("authority", tr("Certificate authority"), authority_, tr("Certificates (*.pem *.crt)"));
    attach_ = addMainButton("attach", tr("Attach"));

    connect(attach_, &QPushButton::clicked, this, &AttachDialog::attach);
    connect(protocol_, &QComboBox::currentIndexChanged, this, &AttachDialog::fit);
    connect(address_, &QLineEdit::textChanged, this, &AttachDialog::fit);
    connect(&launcher, &Launcher::starting, this, &AttachDialog::accept);
    connect(this, &QDialog::rejected, &launcher, &Launcher::abandonAttaching);
    connect(&launcher, &Launcher::notAttached, this, [this](const QString& why) {
        attach_->setEnabled(true);
        say(why, Tone::Bad);
    });
    fit();
    address_->setFocus();
}

QWidget* AttachDialog::addFileField(const QString& name, const QString& label, QLineEdit* field,
                                    const QString& filter) {
    auto* all = new QWidget;
    QBoxLayout* line = row(8, all);
    addField(line, name, label, field);
    QPushButton* choose = named(button({}, tr("Choose…")), name + "File", label);
    line->addWidget(choose, 0, Qt::AlignBottom);
    body().addWidget(all);
    connect(choose, &QPushButton::clicked, this, [=, this] {
        chooseFile(this, Wanted::File, label, filter + ";;" + tr("All files (*)"),
                   [field](const QString& path) { field->setText(path); });
    });
    return all;
}

void AttachDialog::fit() {
    const bool byHand = !Launcher::namesFile(address_->text().trimmed());
    protocol_->setEnabled(byHand);
    login_->setVisible(byHand && protocol_->currentText().startsWith("SASL"));
    trust_->setVisible(byHand && protocol_->currentText().endsWith("SSL"));
}

void AttachDialog::attach() {
    Settings settings;
    if (protocol_->isEnabled()) {
        settings = {{"security.protocol", protocol_->currentText().toStdString()},
                    {"sasl.mechanism", mechanism_->currentText().toStdString()},
                    {"sasl.username", user_->text().toStdString()},
                    {"sasl.password", password_->text().toStdString()},
                    {"ssl.ca.location", authority_->text().toStdString()}};
    }
    if (!registry_->text().isEmpty()) {
        settings["schema.registry.url"] = registry_->text().toStdString();
    }
    attach_->setEnabled(false);
    say(tr("Connecting…"), Tone::Muted);
    launcher_.attach(address_->text().trimmed(), std::move(settings));
}

} // namespace vitrine::ui
