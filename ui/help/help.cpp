#include "ui/help/help.h"

#include "ui/dialogs/dialog.h"
#include "ui/help/page_help.h"
#include "ui/shell/main_window.h"
#include "ui/shell/page_buttons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/search_field.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace vitrine::ui {
namespace {

constexpr int helpWidth = 720;

/// Lines of help, one below the other, that scroll.
class HelpSheet final : public QScrollArea {
public:
    HelpSheet(const QString& name, const QString& title) {
        named(this, name, title);
        auto* content = new QWidget;
        lines_ = column(9, content);
        lines_->setContentsMargins(0, 2, 12, 2);
        lines_->setAlignment(Qt::AlignTop);
        setWidget(content);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    void add(QWidget* part) { lines_->addWidget(part); }

    QWidget* add(const HelpLine& line) {
        constexpr int subjectWidth = 190;
        Label* subject = Label::paragraph(line.subject, Tone::Plain);
        subject->setFont(sans(13, QFont::DemiBold));
        subject->setFixedWidth(subjectWidth);
        Label* meaning = Label::paragraph(line.meaning);
        meaning->setFixedWidth(helpWidth - subjectWidth - 50);
        auto* both = new QWidget;
        QHBoxLayout* layout = row(14, both);
        layout->addWidget(subject, 0, Qt::AlignTop);
        layout->addWidget(meaning, 0, Qt::AlignTop);
        layout->addStretch();
        add(both);
        return both;
    }

    void addSection(const QString& title, const std::vector<HelpLine>& lines) {
        if (!lines.empty()) {
            Label* caption = Label::caption(title);
            caption->setContentsMargins(0, lines_->isEmpty() ? 0 : 12, 0, 0);
            add(caption);
        }
        for (const HelpLine& line : lines) {
            add(line);
        }
    }

private:
    QVBoxLayout* lines_;
};

class HelpDialog final : public Dialog {
public:
    HelpDialog(MainWindow& window, const std::string& term)
        : Dialog(&window, "helpDialog", HelpTexts::tr("Help"), {}, helpWidth),
          search_(new SearchField(HelpTexts::tr("Search the glossary"))) {
        const QList<QPushButton*> pages = pageButtons(window.workspace());
        const auto checked = std::ranges::find_if(pages, &QPushButton::isChecked);
        const QPushButton* page = checked != pages.end() ? *checked : pages.front();
        tabs_->add("showPageHelp", HelpTexts::tr("This page: %1").arg(page->text()));
        tabs_->add("showKeys", HelpTexts::tr("Keys"));
        tabs_->add("showGlossary", HelpTexts::tr("Glossary"));
        for (QPushButton* tab : tabs_->findChildren<QPushButton*>()) {
            tab->setAutoDefault(false);
        }
        QBoxLayout* line = addLine();
        line->addWidget(tabs_);
        line->addWidget(search_, 1);
        addPage(HelpTexts::of(QString::fromStdString(window.pageName())));
        addGlossary(window.guide().coursework().course().glossary);
        addList(sheets_, 440);
        offerClose();

        connect(tabs_, &Switch::chosen, sheets_, &QStackedWidget::setCurrentIndex);
        connect(search_, &QLineEdit::textChanged, this, &HelpDialog::narrow);
        if (const scenario::Term* wanted = window.guide().coursework().course().glossary.find(term)) {
            search_->setText(plainWordsOf(wanted->name));
        }
        sheets_->currentWidget()->setFocus();
    }

private:
    struct TermLine {
        QWidget* line;
        QString foldedName;
        QString foldedMeaning;
    };

    void addPage(const PageHelp& help) {
        auto* page = new HelpSheet("pageHelp", HelpTexts::tr("Help"));
        Label* about = named(Label::paragraph(help.about, Tone::Plain), "about", {});
        about->setFont(sans(15));
        page->add(about);
        page->addSection(HelpTexts::tr("How to read it"), help.lines);
        page->addSection(HelpTexts::tr("On every page"), HelpTexts::onEveryPage());
        auto* keys = new HelpSheet("keys", HelpTexts::tr("Keys"));
        keys->addSection(HelpTexts::tr("On this page"), help.keys);
        keys->addSection(HelpTexts::tr("On every page"), HelpTexts::commonKeys());
        sheets_->addWidget(page);
        sheets_->addWidget(keys);
    }

    void addGlossary(const scenario::Glossary& glossary) {
        std::vector<HelpLine> lines;
        for (const scenario::Term& term : glossary.terms) {
            lines.push_back({plainWordsOf(term.name), plainWordsOf(term.means)});
        }
        std::ranges::sort(lines, {}, [](const HelpLine& each) { return SearchWords::fold(each.subject); });
        auto* sheet = new HelpSheet("glossary", HelpTexts::tr("Glossary"));
        for (const HelpLine& each : lines) {
            terms_.push_back(
                {sheet->add(each), SearchWords::fold(each.subject), SearchWords::fold(each.meaning)});
        }
        sheet->add(nothing_);
        nothing_->hide();
        sheets_->addWidget(sheet);
    }

    // The meanings are searched only if no term has such a name.
    void narrow() {
        const SearchWords search = search_->search();
        const bool byName = std::ranges::any_of(
            terms_, [&](const TermLine& each) { return search.findsAll(each.foldedName); });
        bool any = false;
        for (const TermLine& each : terms_) {
            const bool matches = search.findsAll(byName ? each.foldedName : each.foldedMeaning);
            each.line->setVisible(matches);
            any |= matches;
        }
        nothing_->setVisible(!any);
        tabs_->setCurrent(sheets_->count() - 1);
        sheets_->setCurrentIndex(sheets_->count() - 1);
    }

    SearchField* search_;
    Switch* tabs_ = new Switch;
    QStackedWidget* sheets_ = new QStackedWidget;
    Label* nothing_ = Label::paragraph(HelpTexts::tr("No term matches that."));
    std::vector<TermLine> terms_;
};

} // namespace

void openHelp(MainWindow& window, const std::string& term) {
    (new HelpDialog(window, term))->open();
}

} // namespace vitrine::ui
