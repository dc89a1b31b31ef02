#include "ui/lessons/comparison_panel.h"

#include "ui/dialogs/dialog.h"
#include "ui/model/format.h"
#include <QGridLayout>
#include <QLineEdit>

namespace vitrine::ui {

ComparisonPanel::ComparisonPanel(Playback& playback, Guide& guide) : playback_(playback), guide_(guide) {
    setObjectName("comparison");
    column(0, this);
    connect(&guide, &Guide::changed, this, &ComparisonPanel::rebuild);
    connect(&playback, &Playback::changed, this, &ComparisonPanel::showFigures);
    rebuild();
}

void ComparisonPanel::rebuild() {
    const std::vector<Take>& takes = guide_.takes();
    setHidden(takes.size() != 2);
    if (takes.size() != 2) {
        return;
    }
    const scenario::Comparison& comparison = *takes[0].scenario.comparison;
    QStringList headings{Format::text(comparison.setting), Format::text(takes[0].scenario.value),
                         Format::text(takes[1].scenario.value)};
    for (const scenario::Comparison::Row& each : comparison.rows) {
        headings << wordsOf(each.label);
    }
    if (const QStringList key = headings + QStringList{QString::number(guide_.shown())};
        std::exchange(headings_, key) != key) {
        if (table_ != nullptr) {
            table_->hide();
            table_->deleteLater();
        }
        table_ = new QWidget;
        auto* grid = new QGridLayout(table_);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(8);
        grid->setVerticalSpacing(4);
        QPushButton* change = smallButton("change", headings[0] + " …", Look::Link);

        change->setToolTip(tr("Runs it again with another value."));
        connect(change, &QPushButton::clicked, this, &ComparisonPanel::askForValue);
        grid->addWidget(change, 0, 0);
        for (int take = 0; take < 2; ++take) {
            QPushButton* watch =
                smallButton(take == 0 ? "cause" : "cure", headings[take + 1].left(24).replace('&', "&&"),
                            std::cmp_equal(take, guide_.shown()) ? Look::Good : Look::Normal);
            watch->setText((std::cmp_equal(take, guide_.shown()) ? "▸ " : "") + watch->text());
            watch->setMinimumWidth(72);
            watch->setToolTip(
                tr("Shows this run from its start. Both have the same seed and the same fault."));
            connect(watch, &QPushButton::clicked, &guide_, [&guide = guide_, take] { guide.watch(take); });
            grid->addWidget(watch, 0, take + 1);
            cells_.at(take).clear();
            for (int line = 0; line < std::ssize(comparison.rows); ++line) {
                Label* cell = cells_.at(take).emplace_back(new Label({}, sans(13, QFont::DemiBold)));
                cell->setObjectName(watch->objectName() + QString::number(line + 1));
                cell->setAlignment(Qt::AlignCenter);
                grid->addWidget(cell, line + 1, take + 1);
            }
        }
        for (int line = 1; line <= std::ssize(comparison.rows); ++line) {
            auto* label = new Label(headings[line + 2], sans(12), Tone::Muted);
            label->setContentsMargins(3, 0, 0, 0);
            grid->addWidget(label, line, 0);
        }
        grid->setRowStretch(grid->rowCount(), 1);
        layout()->addWidget(table_);
    }
    showFigures();
}

void ComparisonPanel::showFigures() {
    if (guide_.takes().size() != 2) {
        return;
    }
    const Duration elapsed =
        guide_.phase() == Guide::Phase::Over
            ? Duration::max()
            : Duration(Milliseconds(playback_.transport().now + 1 - guide_.take().rehearsal.start));
    for (size_t take = 0; take < 2; ++take) {
        const Take& run = guide_.takes()[take];
        const std::vector<scenario::Sample>& samples = run.rehearsal.report.samples;
        const auto after = std::ranges::upper_bound(samples, elapsed, {}, &scenario::Sample::elapsed);
        for (size_t line = 0; line < cells_.at(take).size(); ++line) {
            const auto value = after == samples.begin() ? std::nullopt : std::prev(after)->values.at(line);
            cells_.at(take)[line]->setText(
                value ? figureText(*value, run.scenario.comparison->rows[line].quantity.unit) : "–");
        }
    }
    for (size_t line = 0; line < cells_[0].size(); ++line) {
        const bool differs = cells_[0][line]->text() != cells_[1][line]->text();
        cells_[0][line]->setTone(differs ? Tone::Warning : Tone::Muted);
        cells_[1][line]->setTone(differs ? Tone::Plain : Tone::Muted);
    }
}

void ComparisonPanel::askForValue() {
    auto* dialog = new Dialog(this, "valueDialog", tr("Try another value"),
                              tr("The run starts again, with the same seed and the same fault. Write unset "
                                 "to leave the setting out."));
    auto* value = new QLineEdit(headings_[1]);
    Dialog::addField(dialog->addLine(), "value", headings_[0], value);
    connect(dialog->addMainButton("run", tr("Run again")), &QPushButton::clicked, &guide_,
            [&guide = guide_, dialog, value] {
                guide.tryValue(value->text().trimmed().toStdString());
                dialog->accept();
            });
    value->selectAll();
    value->setFocus();
    dialog->open();
}

} // namespace vitrine::ui
