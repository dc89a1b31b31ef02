#include "tests/ui/driver.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTableView>

namespace vitrine::test {
namespace {

QString shownBy(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        return label->text();
    }
    const auto* table = qobject_cast<const QTableView*>(widget);
    if (table == nullptr) {
        return widget == nullptr ? QString() : widget->accessibleDescription();
    }
    QStringList lines;
    for (int row = 0; row < table->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            cells << table->model()->index(row, column).data().toString();
        }
        lines << cells.join(" | ");
    }
    return lines.join('\n');
}

} // namespace

Driver::Driver(live::OpenOptions options) : options_(std::move(options)) {
    options_.port = options_.port.value_or(0);
    if (options_.directory.empty()) {
        options_.directory = scratch_.filePath("cluster").toStdString();
    }
    reopen();
}

void Driver::reopen() {
    window_.reset();
    window_ = std::make_unique<ui::MainWindow>(options_);
    window_->resize(1440, 900);
    window_->show();
}

QWidget* Driver::find(const QString& path) const {
    QWidget* widget = window_.get();
    for (const QString& name : path.split('/')) {
        const QList<QWidget*> named = widget->findChildren<QWidget*>(name);
        const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
        if (visible == named.end()) {
            return nullptr;
        }
        widget = *visible;
    }
    return widget;
}

QWidget* Driver::await(const QString& path) const {
    const auto usable = [&] { return find(path) != nullptr && find(path)->isEnabled(); };
    return QTest::qWaitFor(usable, QTest::currentTestFailed() ? 0 : 60'000) ? find(path) : nullptr;
}

void Driver::click(const QString& path) {
    QWidget* widget = await(path);
    QVERIFY2(widget != nullptr, qPrintable(path + '\n' + dump()));
    // Near the corner, where a card has neither buttons nor chips.
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(7, 7));
}

void Driver::type(const QString& path, const QString& text) {
    QWidget* widget = await(path);
    QVERIFY2(widget != nullptr, qPrintable(path + '\n' + dump()));
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClicks(widget, text);
}

QString Driver::text(const QString& path) const {
    return shownBy(find(path));
}

int64_t Driver::number(const QString& path) const {
    static const QRegularExpression last(R"((\d+)\D*$)");
    const QRegularExpressionMatch match = last.match(text(path).remove(','));
    return match.hasMatch() ? match.captured(1).toLongLong() : -1;
}

QString Driver::dump() const {
    QStringList lines;
    for (const QWidget* widget : window_ ? window_->findChildren<QWidget*>() : QList<QWidget*>()) {
        if (widget->isVisible() && !widget->objectName().isEmpty() && !widget->inherits("QPushButton") &&
            !shownBy(widget).isEmpty()) {
            lines << widget->objectName() + ": " + shownBy(widget).left(600);
        }
    }
    return lines.join('\n');
}

} // namespace vitrine::test
