#include "tests/support/test.h"
#include "ui/model/format.h"
#include "ui/widgets/label.h"

#include "ui/records/record_text.h"
#include <QScopeGuard>
#include <QTextDocumentFragment>

using namespace vitrine;
using namespace vitrine::ui;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pluralsAgreeWithTheirNumber() {
        QCOMPARE(Format::recordRate(1), "1 record/s");
        QCOMPARE(Format::recordRate(1200), "1,200 records/s");
        QCOMPARE(tr("%n partition(s) (goes|go) offline (soon)", nullptr, 1),
                 "1 partition goes offline (soon)");
        QCOMPARE(tr("%n partition(s) (goes|go) offline (soon)", nullptr, 0),
                 "0 partitions go offline (soon)");
    }

    void numbersFollowTheLocale() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::Portuguese, QLocale::Brazil));
        QCOMPARE(Format::number(18'204), "18.204");
        QCOMPARE(Format::bytes(38'400'000), "38,4 MB");
    }

    void durationsTakeTheirLargestUnit() {
        QCOMPARE(Format::duration(-5), "0 s");
        QCOMPARE(Format::duration(4999), "4 s");
        QCOMPARE(Format::duration(720'000), "12 min");
        QCOMPARE(Format::duration(604'800'000), "7 days");
    }

    void memberIdsLoseMostOfTheirUuid() {
        QCOMPARE(Format::member("rdkafka-86c06290-8999-c55d-b4fe-7ef6a7d779cd"), "rdkafka (79cd)");
        QCOMPARE(Format::member("worker-7"), "worker-7");
    }

    void jsonIsIndentedAsItWasWritten() {
        QCOMPARE(RecordText::json("{\"z\":12345678901234567890,\"a\":[\"x,\\\"}\"],\"e\":{}}").value_or(""),
                 "{\n  \"z\": 12345678901234567890,\n  \"a\": [\n    \"x,\\\"}\"\n  ],\n  \"e\": {}\n}");
        QVERIFY(!RecordText::json("{plain"));
    }

    void usersTextIsNeverMarkup() {
        const QString name = "<img src=x> <b>&amp;</b>";
        QCOMPARE(QTextDocumentFragment::fromHtml(Format::tooltip(name)).toPlainText(), name);
        QCOMPARE(Label(name).textFormat(), Qt::PlainText);
        QCOMPARE(Format::text("a\nb\x1b[0m\xe2\x80\xae"), "a b\ufffd[0m\ufffd");
        QCOMPARE(Format::text(std::string(100'000, 'x')).size(), Format::maxTextLength);
    }
};

VITRINE_TEST(TextTest)
#include "text_test.moc"
