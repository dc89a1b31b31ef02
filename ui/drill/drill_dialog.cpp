#include "ui/drill/drill_dialog.h"

#include "core/control/drill/drill.h"
#include "core/control/drill/ids.h"
#include "core/worlds/live/provision.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/widgets/code_line.h"

#include <QDir>
#include <QEvent>
#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>

namespace vitrine::ui {
namespace {

constexpr int drillFormWidth = 680;
constexpr int leastDrillFormHeight = 160;

void refuseIf(bool wrong, const QString& why) {
    if (wrong) {
        throw std::runtime_error(why.toStdString());
    }
}

std::vector<std::string> namesIn(const QLineEdit* field) {
    static const QRegularExpression between("[,\\s]+");
    std::vector<std::string> names;
    for (const QString& name : field->text().split(between, Qt::SkipEmptyParts)) {
        names.push_back(name.toStdString());
    }
    return names;
}

QString listOfNames(const std::vector<std::string>& names) {
    QStringList texts;
    std::ranges::transform(names, std::back_inserter(texts), &QString::fromStdString);
    return texts.join(", ");
}

QString typedIn(const QLineEdit* field) {
    return field->isEnabled() ? field->text().trimmed() : QString();
}

QString pathIn(const QLineEdit* field, const QDir& base) {
    const QString typed = typedIn(field);
    return typed.isEmpty()                          ? typed
           : typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.mid(1)
                                                    : base.absoluteFilePath(typed);
}

drill::IdPlace placeIn(const QLineEdit* field, const drill::IdPlace& otherwise) {
    const std::string text = typedIn(field).toStdString();
    const Result<drill::IdPlace> place = text.empty() ? otherwise : drill::parseIdPlace(text);
    if (!place) {
        throw std::runtime_error(place.error().message);
    }
    return *place;
}

/// A pipe or a device would stall the window.
void requireDrillFile(const QString& path) {
    refuseIf(!QFileInfo(path).isFile(), DrillDialog::tr("There is no file %1.").arg(path));
}

std::string textOfDrillFile(const QString& path) {
    requireDrillFile(path);
    return live::readFile(path.toStdString(), scenario::Tree::maxFileBytes);
}

QPushButton* asideButton(QPushButton* control) {
    control->setAutoDefault(false);
    return control;
}

QBoxLayout* lineIn(QVBoxLayout* form) {
    QHBoxLayout* line = row(12);
    form->addLayout(line);
    return line;
}

} // namespace

DrillDialog::DrillDialog(Performer& performer, QWidget* parent, const DrillPlan& first,
                         std::function<void(const DrillPlan&)> start)
    : Dialog(
          parent, "drillDialog", tr("Drill a program"),
          tr("Vitrine runs your program on a throwaway cluster, strikes it at the worst moments, and checks "
             "that no record is lost or repeated. Your own cluster is not touched."),
          drillFormWidth),
      promise_(new Switch), ordered_(checkBox("ordered", tr("Each key’s records stay in order"), {})),
      fold_(asideButton(smallButton("more", {}, Look::Quiet))),
      command_(new CodeLine(performer, "command", tr("Copy the command"))) {
    auto* content = new QWidget;
    QVBoxLayout* form = column(12, content);
    form->addWidget(makeLab());
    addProgram(form);
    addTerms(form);
    form->addWidget(makeDetails());
    form->addWidget(command_);
    form->addStretch();
    scroller_ = static_cast<QScrollArea*>(scrolling(content));
    scroller_->setFixedSize(drillFormWidth, leastDrillFormHeight);
    body().addWidget(scroller_);
    content->installEventFilter(this);

    connect(addButton("openLab", tr("Open a lab…"), Look::Normal), &QPushButton::clicked, this, [this] {
        chooseFile(this, Wanted::File, tr("Open a lab"), tr("Lab files (*.yaml *.yml)"),
                   [this](const QString& path) { openLab(path); });
    });
    connect(addMainButton("start", tr("Start the drill")), &QPushButton::clicked, this,
            [this, start = std::move(start)] {
                try {
                    start(readAndCheck());
                    accept();
                } catch (const std::runtime_error& error) {
                    say(Format::message(error.what()), Tone::Bad);
                    fitToWindow();
                }
            });
    connect(promise_, &Switch::chosen, this, &DrillDialog::follow);
    connect(ordered_, &QCheckBox::clicked, this, &DrillDialog::follow);
    connect(fold_, &QPushButton::clicked, this, [this] {
        details_->setVisible(details_->isHidden());
        follow();
    });
    fill(first);
    program_->setFocus();
}

QLineEdit* DrillDialog::addText(QBoxLayout* line, const QString& name, const QString& label,
                                const QString& example) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(example);
    addField(line, name, label, field);
    connect(field, &QLineEdit::textChanged, this, &DrillDialog::follow);
    return field;
}

void DrillDialog::addBrowse(QBoxLayout* line, QLineEdit* field, Wanted wanted) {
    QPushButton* browse = asideButton(button(field->objectName() + "Browse", tr("Browse…")));
    line->addWidget(browse, 0, Qt::AlignBottom);
    connect(browse, &QPushButton::clicked, this, [this, field, wanted] {
        chooseFile(this, wanted, field->accessibleName(), {},
                   [field](const QString& path) { field->setText(path); });
    });
}

QWidget* DrillDialog::makeLab() {
    auto* card = named(new QFrame, "door", tr("Lab"));
    labTitle_ = named(Label::paragraph({}, Tone::Plain), "labTitle", {});
    labTitle_->setFont(sans(14, QFont::DemiBold));
    labTask_ = named(Label::paragraph({}, Tone::Plain), "labTask", {});
    QPushButton* leave = asideButton(smallButton("closeLab", tr("Close the lab"), Look::Quiet));
    connect(leave, &QPushButton::clicked, this, &DrillDialog::closeLab);
    QVBoxLayout* layout = column(6, card);
    layout->setContentsMargins(14, 10, 10, 12);
    QBoxLayout* heading = lineIn(layout);
    heading->addWidget(labTitle_, 1);
    heading->addWidget(leave, 0, Qt::AlignTop);
    layout->addWidget(labTask_);
    return labCard_ = card;
}

void DrillDialog::addProgram(QVBoxLayout* form) {
    QBoxLayout* line = lineIn(form);
    program_ = addText(line, "program", tr("The command that starts it"), "python3 billing.py");
    program_->setToolTip(tr("No shell runs it. Put double quotes around an argument with spaces. The program "
                            "finds the cluster in "
                            "KAFKA_BOOTSTRAP_SERVERS."));
    line = lineIn(form);
    folder_ = addText(line, "folder", tr("In the folder"), QDir::currentPath());
    addBrowse(line, folder_, Wanted::Directory);
}

void DrillDialog::addTerms(QVBoxLayout* form) {
    terms_ = new QWidget;
    QHBoxLayout* topics = row(12, terms_);
    inputs_ = addText(topics, "inputs", tr("It reads the topics"), tr("none, for a producer"));
    outputs_ = addText(topics, "outputs", tr("It writes to the topics"), tr("none, for a database"));
    form->addWidget(terms_);
    listing_ = new QWidget;
    outputCommand_ = addText(row(12, listing_), "outputCommand",
                             tr("Or this shell command prints the ids that it has stored, one on each line"),
                             "sqlite3 shop.db 'select id from payments'");
    form->addWidget(listing_);

    QPushButton* atLeast = asideButton(promise_->add("atLeastOnce", tr("At least once")));
    atLeast->setToolTip(tr("No record is lost. Some may be repeated."));
    QPushButton* exactly = asideButton(promise_->add("exactlyOnce", tr("Exactly once")));
    exactly->setToolTip(tr("No record is lost, and none is repeated."));
    QBoxLayout* line = lineIn(form);
    line->addWidget(new Label(tr("It promises"), sans(12, QFont::Medium), Tone::Muted));
    line->addWidget(promise_);
    line->addWidget(ordered_);
    line->addStretch();
    line->addWidget(fold_);
}

QWidget* DrillDialog::makeDetails() {
    details_ = new QWidget;
    QVBoxLayout* form = column(12, details_);
    QBoxLayout* line = lineIn(form);
    records_ = addText(line, "records", tr("A file of sample records"), R"({"id": "…"})");
    addBrowse(line, records_, Wanted::File);
    clusterFile_ = addText(line, "clusterFile", tr("A cluster file, for topics and schemas"), tr("none"));
    addBrowse(line, clusterFile_, Wanted::File);
    line = lineIn(form);
    subject_ = addText(line, "subject", tr("Avro subject"), tr("none"));
    id_ = addText(line, "id", tr("An input’s id is in"), "field:id");
    outputId_ = addText(line, "outputId", tr("An output’s id is in"), tr("the same place"));
    for (QLineEdit* place : {id_, outputId_}) {
        place->setToolTip(tr("key, header:NAME or field:PATH"));
    }
    line = lineIn(form);
    strikes_ = addText(line, "strikes", tr("Strikes"), tr("all"));
    line->setStretch(0, 3);
    QPushButton* pick = asideButton(button("pickStrike", tr("Add")));
    line->addWidget(pick, 0, Qt::AlignBottom);
    QMenu* menu = attachMenu(pick);
    for (const drill::StrikeName& strike : drill::strikeNames()) {
        menu->addAction(Format::phrase(strike.title), this, [this, name = strike.name] {
            std::vector<std::string> names = namesIn(strikes_);
            std::erase(names, name);
            names.push_back(name);
            strikes_->setText(listOfNames(names));
        });
    }
    seed_ = addText(line, "seed", tr("Seed"), tr("random"));
    details_->hide();
    return details_;
}

void DrillDialog::fill(const DrillPlan& plan) {
    const drill::Terms& terms = plan.terms;
    const std::string id = drill::toString(terms.id);
    const std::string outputId = drill::toString(terms.outputId);
    labFile_ = plan.labFile;
    lab_ = plan.lab;
    program_->setText(plan.program);
    folder_->setText(plan.folder);
    inputs_->setText(listOfNames(terms.inputs));
    outputs_->setText(listOfNames(terms.outputs));
    outputCommand_->setText(plan.outputCommand);
    promise_->setCurrent(std::to_underlying(terms.promise));
    ordered_->setChecked(terms.ordered);
    records_->setText(plan.recordsFile);
    clusterFile_->setText(plan.clusterFile);
    subject_->setText(QString::fromStdString(terms.subject));
    id_->setText(id == drill::toString(drill::IdPlace()) ? QString() : QString::fromStdString(id));
    outputId_->setText(outputId == id ? QString() : QString::fromStdString(outputId));
    strikes_->setText(listOfNames(terms.strikes));
    seed_->setText(plan.hasSeed ? QString::number(terms.seed) : QString());
    details_->setVisible(
        !lab_ && std::ranges::any_of(details_->findChildren<QLineEdit*>(), &QString::size, &QLineEdit::text));
    follow();
}

void DrillDialog::openLab(const QString& path) {
    try {
        const drill::Lab lab = drill::Lab::parse(textOfDrillFile(path));
        fill({.program = program_->text(),
              .folder = folder_->text().isEmpty() ? QFileInfo(path).absolutePath() : folder_->text(),
              .outputCommand = outputCommand_->text(),
              .terms = lab.terms,
              .hasSeed = lab.hasSeed,
              .labFile = QFileInfo(path).absoluteFilePath(),
              .lab = lab});
    } catch (const std::runtime_error& error) {
        say(tr("%1 cannot be opened as a lab. %2")
                .arg(QFileInfo(path).fileName(), Format::message(error.what())),
            Tone::Bad);
        fitToWindow();
    }
}

void DrillDialog::closeLab() {
    fill({.program = program_->text(), .folder = folder_->text(), .outputCommand = outputCommand_->text()});
}

void DrillDialog::follow() {
    labCard_->setVisible(lab_.has_value());
    labTitle_->setText(lab_ ? wordsOf(lab_->title) : QString());
    labTask_->setText(lab_ ? taskOf(*lab_) : QString());
    for (QWidget* fixed : std::initializer_list<QWidget*>{terms_, promise_, ordered_}) {
        fixed->setEnabled(!lab_);
    }
    for (QWidget* field : details_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        field->setEnabled(!lab_ || (field == seed_ && !lab_->hasSeed));
    }
    const bool lists = namesIn(outputs_).empty();
    const bool isFed = !namesIn(inputs_).empty();
    for (QLineEdit* field : {records_, subject_, id_, outputId_}) {
        field->setEnabled(!lab_ && isFed && !(field == outputId_ && lists));
    }
    listing_->setEnabled(lists);
    listing_->setVisible(!lab_ || lists);
    fold_->setText(details_->isHidden() ? tr("More") : tr("Less"));
    fold_->setAccessibleName(fold_->text());
    say({}, Tone::Plain);
    try {
        const DrillPlan plan = read();
        command_->present(plan.commandLine() + (plan.program.isEmpty() ? " …" : ""));
    } catch (const std::runtime_error&) {
        // A field is half typed. The main button says what is wrong with it.
        command_->present("vitrinectl drill …");
    }
}

bool DrillDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        fitToWindow();
    }
    return Dialog::eventFilter(watched, event);
}

// The form scrolls only if the dialog would outgrow the window.
void DrillDialog::fitToWindow() {
    layout()->activate();
    const int wanted = scroller_->widget()->heightForWidth(drillFormWidth);
    const int around = layout()->totalSizeHint().height() - scroller_->minimumHeight();
    scroller_->setFixedSize(drillFormWidth, std::min(wanted, std::max(parentWidget()->height() - around - 16,
                                                                      leastDrillFormHeight)));
}

DrillPlan DrillDialog::read() const {
    DrillPlan plan{.program = program_->text().trimmed(),
                   .folder = pathIn(folder_, QDir::current()),
                   .outputCommand = typedIn(outputCommand_),
                   .labFile = labFile_,
                   .lab = lab_};
    drill::Terms& terms = plan.terms;
    if (lab_) {
        terms = lab_->terms;
    } else {
        terms = {.inputs = namesIn(inputs_),
                 .outputs = namesIn(outputs_),
                 .promise = static_cast<drill::Promise>(promise_->current()),
                 .ordered = ordered_->isChecked(),
                 .subject = typedIn(subject_).toStdString(),
                 .id = placeIn(id_, {}),
                 .strikes = namesIn(strikes_)};
        terms.outputId = placeIn(outputId_, terms.id);
        plan.recordsFile = pathIn(records_, QDir(plan.folder));
        plan.clusterFile = pathIn(clusterFile_, QDir(plan.folder));
    }
    if (const QString seed = seed_->text().trimmed(); !seed.isEmpty()) {
        terms.seed = seed.toULongLong(&plan.hasSeed);
        refuseIf(!plan.hasSeed, tr("The seed must be a whole number, 0 or more."));
    }
    return plan;
}

DrillPlan DrillDialog::readAndCheck() const {
    DrillPlan plan = read();
    drill::Terms& terms = plan.terms;
    refuseIf(plan.commands().program.empty(), tr("Give the command that starts your program."));
    refuseIf(plan.program.contains(" '") && !plan.program.contains('"'),
             tr("No shell runs the command, so single quotes do not work in it. Use double quotes."));
    refuseIf(!plan.folder.isEmpty() && !QFileInfo(plan.folder).isDir(),
             tr("There is no folder %1.").arg(plan.folder));
    refuseIf(terms.isProducer() && terms.outputs.empty(),
             tr("Give the topics that it reads, and those that it writes to. A producer reads none."));
    refuseIf(terms.outputs.empty() && plan.outputCommand.isEmpty(),
             tr("Give the topics that it writes to, or a command that prints the ids that it has stored."));
    if (!plan.recordsFile.isEmpty()) {
        const std::string text = textOfDrillFile(plan.recordsFile);
        try {
            terms.patterns = record_files::parse(
                text, {.format = record_files::formatOf(plan.recordsFile.toStdString(), text)});
        } catch (const record_files::BadFile& bad) {
            const QString line = bad.line > 0 ? ':' + QString::number(bad.line) : QString();
            refuseIf(true, QFileInfo(plan.recordsFile).fileName() + line + ": " + Format::phrase(bad.why));
        }
        refuseIf(terms.patterns.empty(), tr("%1 holds no records.").arg(plan.recordsFile));
        const cluster::Phrase unfit = drill::whyUnfit(terms.patterns, terms.id);
        refuseIf(!unfit.text.empty(), Format::phrase(unfit));
    }
    if (!plan.clusterFile.isEmpty()) {
        requireDrillFile(plan.clusterFile);
        std::ignore = live::loadClusterFile(plan.clusterFile.toStdString());
    }
    const cluster::Phrase why = drill::whyInvalid(terms);
    refuseIf(!why.text.empty(), Format::phrase(why));
    return plan;
}

} // namespace vitrine::ui
