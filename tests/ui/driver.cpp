#include "tests/ui/driver.h"
#include "ui/model/inquiry.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTableView>

namespace vitrine::test {
namespace {

QString shownBy(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        return label->text();
    }
    if (const auto* edit = qobject_cast<const QPlainTextEdit*>(widget)) {
        return edit->toPlainText();
    }
    if (const auto* control = qobject_cast<const QPushButton*>(widget)) {
        return control->text();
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
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch_.path());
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
    QList<QWidget*> found{window_.get(), &window_->workspace()};
    for (const QString& name : path.split('/')) {
        for (const QWidget* holder : std::exchange(found, {})) {
            found += holder->findChildren<QWidget*>(name);
        }
        found.removeIf([](const QWidget* each) { return !each->isVisible(); });
    }
    return found.value(0);
}

bool Driver::isWhole(const QWidget& widget) {
    for (const QWidget* holder = widget.parentWidget(); holder != nullptr; holder = holder->parentWidget()) {
        if (!holder->rect().contains(QRect(widget.mapTo(holder, QPoint()), widget.size()))) {
            return false;
        }
    }
    return widget.isVisible();
}

void Driver::until(const std::function<bool()>& condition, const QString& what) const {
    if (!QTest::qWaitFor(condition, patienceMs)) {
        throw std::runtime_error(("Waited in vain for " + what + '\n' + dump()).toStdString());
    }
}

QWidget* Driver::await(const QString& path) const {
    until([&] { return find(path) != nullptr && find(path)->isEnabled(); }, path);
    return find(path);
}

void Driver::click(const QString& path) {
    // Near the corner, where a card has neither buttons nor chips.
    QTest::mouseClick(await(path), Qt::LeftButton, {}, QPoint(7, 7));
}

void Driver::type(const QString& path, const QString& text) {
    QWidget* widget = await(path);
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
}

void Driver::press(const QString& path, Qt::Key key) {
    QTest::keyClick(await(path), key);
}

void Driver::hit(QKeyCombination key) {
    window_->activateWindow();
    until([this] { return window_->isActiveWindow(); }, "the window");
    QTest::keyClick(window_->windowHandle(), key.key(), key.keyboardModifiers());
}

void Driver::choose(const QString& path, const QString& entry) {
    auto* list = qobject_cast<QComboBox*>(await(path));
    until([&] { return list->findText(entry) >= 0; }, entry);
    list->setCurrentIndex(list->findText(entry));
}

void Driver::trigger(const QString& path, const QString& entry) {
    QMenu* menu = qobject_cast<QPushButton*>(await(path))->menu();
    Q_EMIT menu->aboutToShow();
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().startsWith(entry); });
    until([&] { return found != actions.end(); }, entry);
    (*found)->trigger();
}

void Driver::clickRow(const QString& path, int row) {
    auto* table = qobject_cast<QTableView*>(await(path));
    until([&] { return table->model()->rowCount() > row; }, path);
    const QModelIndex index = table->model()->index(row, 0);
    table->scrollTo(index);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index).center());
}

void Driver::clickRow(const QString& path, const QString& text) {
    QString rows;
    until([&] { return (rows = Driver::text(path)).contains(text); }, text);
    clickRow(path, static_cast<int>(rows.left(rows.lastIndexOf(text)).count('\n')));
}

void Driver::drag(const QString& path, QPoint from, QPoint to) {
    QWidget* widget = await(path);
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, (from + to) / 2);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void Driver::act(cluster::Action action) {
    std::optional<Result<cluster::Outcome>> outcome;
    window_->session().performer.perform(std::move(action), window_.get(),
                                         [&](const Result<cluster::Outcome>& result) { outcome = result; });
    until([&] { return outcome.has_value(); }, "an action");
    if (const auto result = outcome.value_or(cluster::Outcome()); !result) {
        throw std::runtime_error(result.error().message);
    }
    settle();
}

// A read is answered only once the simulation has arrived and told of it.
void Driver::settle() {
    ui::Inquiry inquiry(window_->session().viewer);
    bool answered = window_->session().playback.simulation() == nullptr;
    until(
        [&] {
            if (!answered && !inquiry.isBusy()) {
                inquiry.read(
                    NodeId{1}, [](inspect::Logs&) { return true; },
                    [&](const Result<bool>&) { answered = true; });
            }
            return answered;
        },
        "the simulation");
}

void Driver::simulate(sim::Player::Scene scene) {
    window_->session().worlds.simulate(std::move(scene));
    window_->session().playback.goTo(0);
    settle();
}

void Driver::play(Duration duration) {
    settle();
    window_->session().playback.goTo(view().time + toMilliseconds(duration));
    settle();
}

NodeId Driver::loseRecords() {
    using namespace cluster::actions;
    act(AddApp{{"hasty", workload::AppKind::Producer, {{"topic", "orders"}, {"acks", "1"}}}});
    play(2s);
    const NodeId zombie = view().partition({"orders", 0})->leader;
    act(Isolate{zombie});
    play(15s);
    act(Heal{});
    play(40s);
    return zombie;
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
    QList<QWidget*> all = window_ ? window_->findChildren<QWidget*>() : QList<QWidget*>();
    if (window_ && window_->isPresenting()) {
        all += window_->workspace().findChildren<QWidget*>();
    }
    for (const QWidget* widget : all) {
        if (widget->isVisible() && !widget->objectName().isEmpty() && !widget->inherits("QPushButton") &&
            !shownBy(widget).isEmpty()) {
            lines << widget->objectName() + ": " + shownBy(widget).left(600);
        }
    }
    return lines.join('\n');
}

} // namespace vitrine::test
