#include "ui/lessons/course_dialogs.h"

#include "ui/dialogs/saving.h"
#include "ui/lessons/guide.h"

#include <QFileDialog>
#include <QLineEdit>

namespace vitrine::ui {

GlossaryDialog::GlossaryDialog(QWidget* parent, const scenario::Glossary& glossary)
    : Dialog(parent, "glossaryDialog", tr("Glossary"),
             tr("In a lesson, click an underlined word to see what it means."), 560) {
    std::vector<std::pair<QString, QString>> entries;
    for (const scenario::Term& term : glossary.terms) {
        entries.emplace_back(plainWordsOf(term.name), plainWordsOf(term.means));
    }
    std::ranges::sort(entries, [](const auto& one, const auto& other) {
        return one.first.toLower().localeAwareCompare(other.first.toLower()) < 0;
    });
    auto* list = new QWidget;
    QVBoxLayout* lines = column(2, list);
    for (const auto& [name, meaning] : entries) {
        lines->addWidget(new Label(name, sans(13, QFont::DemiBold)));
        lines->addWidget(Label::paragraph(meaning));
        lines->addSpacing(8);
    }
    QWidget* area = scrolling(list);
    area->setFixedHeight(380);
    body().addWidget(area);
    offerClose();
}

ResultsDialog::ResultsDialog(QWidget* parent, Coursework& coursework, Performer& performer)
    : Dialog(parent, "resultsDialog", tr("Save my results"),
             tr("The file holds your name, the lessons that you have done, your first answers and the hints "
                "that you "
                "used. Give it to your instructor.")) {
    auto* name = new QLineEdit(QString::fromStdString(coursework.results().student));
    addField(addLine(), "student", tr("Your name"), name);
    connect(addMainButton("save", tr("Save…")), &QPushButton::clicked, this,
            [this, name, &coursework, &performer] {
                const QString student = name->text().trimmed();
                if (student.isEmpty()) {
                    return say(tr("Enter your name, so that your instructor knows whose results these are."),
                               Tone::Bad);
                }
                const QString ending = QString::fromStdString(std::string(scenario::Results::extension));
                QFileDialog* chooser =
                    chooseFile(this, Wanted::NewYamlFile, windowTitle(), tr("Results (*%1)").arg(ending),
                               [this, student, &coursework, &performer](const QString& path) {
                                   coursework.change([&](scenario::Results& results) {
                                       results.student = student.toStdString();
                                       Saving::write(performer, path, results.toText());
                                   });
                                   accept();
                               });
                chooser->setDefaultSuffix(ending);
                chooser->selectFile(QString(student).replace('/', '-') + ending);
            });
}

} // namespace vitrine::ui
