#include "tests/support/test.h"
#include "ui/widgets/table.h"

#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QTextDocumentFragment>

using namespace vitrine;
using namespace vitrine::ui;

class TableTest : public QObject {
    Q_OBJECT

    struct Lag {
        std::string partition;
        int64_t records = 0;
    };

    /// On screen, and used by mouse and keyboard.
    struct Lags : Table<Lag> {
        explicit Lags(std::vector<Lag> first) : Table("lags", "Lags") {
            addColumn({"Partition"}, [this](const Lag& lag) {
                ++cellsMade;
                return Cell{Format::text(lag.partition)};
            });
            addNumberColumn({"Lag"}, &Lag::records);
            keyOf = [](const Lag& lag) { return RowKey{lag.partition}; };
            onChosen = [this](const Lag& lag) { chosen << Format::text(lag.partition); };
            setRows(std::move(first));
            resize(300, 300);
            show();
        }

        QPoint placeOf(int row) const { return visualRect(model()->index(row, 0)).center(); }
        void clickRow(int row, Qt::KeyboardModifiers keys = {}) {
            QTest::mouseClick(viewport(), Qt::LeftButton, keys, placeOf(row));
        }
        void clickTitle(int column) {
            QTest::mouseClick(horizontalHeader()->viewport(), Qt::LeftButton, {},
                              {columnViewportPosition(column) + 20, 8});
        }
        QString order() const {
            QStringList names;
            for (int row = 0; row < model()->rowCount(); ++row) {
                names << model()->index(row, 0).data().toString();
            }
            return names.join(' ');
        }
        QString copy() {
            QApplication::clipboard()->clear();
            QTest::keySequence(this, QKeySequence::Copy);
            return QApplication::clipboard()->text();
        }

        QStringList chosen;
        int cellsMade = 0;
    };

    static std::vector<Lag> numbered(int from, int to) {
        std::vector<Lag> rows;
        for (int number = from; number < to; ++number) {
            rows.push_back({"t-" + std::to_string(number), number});
        }
        return rows;
    }

private Q_SLOTS:
    void aTitleSortsUpThenDownThenNotAtAll() {
        Lags table({{"t-10", 900}, {"t-2", 10'000}, {"t-1", 80}});
        const QAbstractItemModelTester tester(table.model());
        table.clickTitle(1);
        QCOMPARE(table.order(), "t-1 t-10 t-2");
        table.clickTitle(1);
        QCOMPARE(table.order(), "t-2 t-10 t-1");
        table.clickRow(0);
        QCOMPARE(table.chosen, QStringList{"t-2"});
        table.clickTitle(1);
        QCOMPARE(table.order(), "t-10 t-2 t-1");
        table.clickTitle(0);
        QCOMPARE(table.order(), "t-1 t-2 t-10");
    }

    void orderAndSelectionSurviveUpdates() {
        Lags table({{"a", 1}, {"b", 2}, {"c", 3}});
        const QAbstractItemModelTester tester(table.model());
        const QAbstractItemModelTester sourceTester(
            qobject_cast<QAbstractProxyModel*>(table.model())->sourceModel());
        table.clickTitle(1);
        table.clickRow(0);
        table.clickRow(1, Qt::ShiftModifier);
        QCOMPARE(table.chosen, QStringList{"a"});
        QCOMPARE(table.copy(), "a\t1\nb\t2\n");

        table.setRows({{"new", 5}, {"a", 1200}, {"b", 2}, {"c", 3}});
        QCOMPARE(table.order(), "b c new a");
        QCOMPARE(table.copy(), "b\t2\na\t1,200\n");
        table.setRows({{"a", 7}, {"c", 3}});
        QCOMPARE(table.copy(), "a\t7\n");
        table.setRows({});
        table.setRows({{"d", 2}, {"e", 1}});
        QCOMPARE(table.order(), "e d");
        QCOMPARE(table.copy(), "");
    }

    void selectingAllTakesNoLaterRows() {
        Lags table(numbered(0, 1000));
        QTest::keySequence(&table, QKeySequence::SelectAll);
        table.setRows(numbered(10, 1020));
        QCOMPARE(table.copy().count('\n'), 990);
        table.setRows(numbered(20, 1030));
        QCOMPARE(table.copy().count('\n'), 980);
    }

    void aClickOutlastsAnUpdate() {
        Lags table(numbered(0, 3));
        QTest::mousePress(table.viewport(), Qt::LeftButton, {}, table.placeOf(1));
        table.setRows(numbered(0, 4));
        QTest::mouseRelease(table.viewport(), Qt::LeftButton, {}, table.placeOf(1));
        QCOMPARE(table.chosen, QStringList{"t-1"});
    }

    void aReaderKeepsTheirPlace() {
        Lags table(numbered(100, 200));
        table.scrollTo(table.model()->index(50, 0), QAbstractItemView::PositionAtTop);
        table.setRows(numbered(0, 200), Scrolling::WithTopRow);
        QCOMPARE(table.indexAt({0, 0}).data().toString(), "t-150");
        table.setRows(numbered(0, 300), Scrolling::ToEnd);
        QVERIFY(table.isAtEnd() && table.rowAt(0) > 280);
    }

    void usersTextStaysText() {
        Lags table({{"<b>x</b>\ty\n", 1}});
        const QString tooltip = table.model()->index(0, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tooltip).toPlainText(), "<b>x</b> y ");
        table.clickRow(0);
        QCOMPARE(table.copy(), "<b>x</b> y \t1\n");
    }

    void onlyTheCellsInSightAreMade() {
        Lags table(numbered(0, 10'000));
        table.clickTitle(1);
        table.setRows(numbered(1, 10'001));
        QVERIFY(!table.grab().isNull());
        QVERIFY(table.cellsMade > 0 && table.cellsMade < 100);
        // To sort by text, each is made once.
        table.clickTitle(0);
        QVERIFY(table.cellsMade < 10'200);
    }
};

VITRINE_TEST(TableTest)
#include "table_test.moc"
