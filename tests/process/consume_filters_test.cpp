#include "tests/process/sandbox.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::test;

class ConsumeFiltersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> box_;
    QTemporaryDir scratch_;

    QString fileWith(const QString& name, const QByteArray& text) {
        QFile file(scratch_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName() : QString();
    }

    QString consume(const QStringList& arguments) {
        return box_->run(QStringList{"consume"} + arguments).out;
    }

private Q_SLOTS:
    void initTestCase() {
        box_ = std::make_unique<Sandbox>();
        box_->up({"--file", QFINDTESTDATA("../../examples/shop/cluster.yaml")});
        box_->ask({"produce", "people",
                   fileWith("people.jsonl",
                            "{\"key\":\"ana\",\"value\":{\"age\":41}}\n"
                            "{\"key\":\"josé\",\"value\":{\"age\":35},\"headers\":{\"via\":\"app\"}}\n"
                            "{\"key\":\"bia\",\"value\":{\"age\":50}}\n"
                            "{\"value\":\"not JSON\"}\n"
                            "{\"key\":\"ana\",\"value\":{\"age\":29}}\n"
                            "{\"key\":\"bia\",\"value\":null}\n")});
    }

    void cleanupTestCase() { box_.reset(); }

    void textAndExpressionsChooseRecords() {
        QCOMPARE(consume({"people", "--grep", "JOSÉ"}), "{\"age\":35}\n");
        QCOMPARE(consume({"people", "--where", ".age > 40"}), "{\"age\":41}\n{\"age\":50}\n");
        QCOMPARE(consume({"people", "--where", ".age > 30", "--grep", "ANA"}), "{\"age\":41}\n");
        QCOMPARE(consume({"people", "--where", "$headers.via == \"app\" and $offset == 1"}),
                 "{\"age\":35}\n");
        QCOMPARE(consume({"people", "--where", ".age < 40", "--max", "1", "--follow"}), "{\"age\":35}\n");
    }

    void filtersSeeAvroDecodedAndExportsKeepItsBytes() {
        const QStringList where{"orders", "--where", ".customer == \"c-17\" and .id == 1"};
        QCOMPARE(consume(where), "{\"id\":1,\"customer\":\"c-17\",\"skus\":[\"A7\"],\"coupon\":null}\n");
        const QString exported = consume(where + QStringList{"--json"});
        QVERIFY(exported.count('\n') == 1 && consume({"orders", "--json"}).contains(exported));
        QCOMPARE(consume({"orders", "--grep", "\"ID\":1,"}), consume(where));
    }

    void theLatestValuesAreFilteredAsTheyAreNow() {
        QCOMPARE(consume({"people", "--latest"}), "{\"age\":35}\n{\"age\":29}\n");
        QCOMPARE(consume({"people", "--latest", "--where", ".age > 30"}), "{\"age\":35}\n");
        QCOMPARE(consume({"people", "--latest", "--max", "1", "--format", "csv"}).count('\n'), 2);
    }

    void mistakesAreNamed() {
        const Exit early = Sandbox().run({"consume", "people", "--where", ".age >"});
        QCOMPARE(early.status, 2);
        QCOMPARE(early.err, "vitrinectl: The expression ends too early.\n");
        VITRINE_CONTAINS(box_->run({"consume", "people", "--latest", "--follow"}).err,
                         "cannot be used with --follow");

        const Exit endless = box_->run({"consume", "people", "--where", "until(false; .)"});
        QCOMPARE(endless.status, 1);
        VITRINE_CONTAINS(endless.err, "more than 2 s for one record");

        const Exit raised = box_->run({"consume", "people", "--where", ".age.years"});
        QVERIFY(raised.status == 0 && raised.out.isEmpty());
        QCOMPARE(raised.err.count("Cannot index number with"), 1);
    }
};

VITRINE_TEST(ConsumeFiltersTest)
#include "consume_filters_test.moc"
