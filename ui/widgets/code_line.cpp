#include "ui/widgets/code_line.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QClipboard>
#include <QGuiApplication>

#include <ranges>

namespace vitrine::ui {

CodeLine::CodeLine(Performer& performer, const QString& name, const QString& copying)
    : text_(named(Label::paragraph({}, Tone::Good), "code", {})) {
    setObjectName(name);
    text_->setFont(mono(12));
    QPushButton* copy = named(smallButton({}, tr("Copy")), "copyCode", copying);
    QHBoxLayout* layout = row(10, this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(text_, 1, Qt::AlignVCenter);
    layout->addWidget(copy, 0, Qt::AlignTop);
    connect(copy, &QPushButton::clicked, this, [this, &performer] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(code_));
        performer.announce(tr("Copied."), Tone::Good);
    });
}

void CodeLine::present(const std::string& code) {
    code_ = code;
    QStringList lines;
    for (const auto line : code | std::views::split('\n')) {
        lines << Format::text(std::string_view(line.begin(), line.end()));
    }
    text_->setText(lines.join('\n'));
    setVisible(!code.empty());
}

void CodeLine::paintEvent(QPaintEvent* /*event*/) {
    Painter(this).box(rect(), 7, colors().window);
}

} // namespace vitrine::ui
