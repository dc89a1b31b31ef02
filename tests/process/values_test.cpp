#include "core/worlds/live/blocking_client.h"
#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"
#include <QThread>

using namespace vitrine;
using namespace vitrine::test;

/// What `produce` and `consume` do to values, on one cluster.
class ValuesTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;
    std::optional<Sandbox> box_;

    /// With ' for ", which would need escapes.
    QString fileWith(const QString& name, QByteArray text) {
        QFile file(scratch_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text.replace('\'', '"')) >= 0 ? file.fileName()
                                                                                           : QString();
    }

    void apply(const QString& subject, const QByteArray& schema, const QByteArray& more = {}) {
        fileWith("s.avsc", schema);
        box_->ask(
            {"up", "--file",
             fileWith("c.yaml", "schemas: [{subject: " + subject.toUtf8() + ", file: s.avsc}]\n" + more)});
    }

    QString printed(const QStringList& arguments) {
        return box_->run(QStringList{"consume"} + arguments).out.replace('"', '\'');
    }

    kafka::Handle transactor(const char* id) {
        rd_kafka_conf_t* conf = rd_kafka_conf_new();
        rd_kafka_conf_set(conf, "bootstrap.servers", box_->bootstrap().c_str(), nullptr, 0);
        rd_kafka_conf_set(conf, "transactional.id", id, nullptr, 0);
        kafka::Handle producer(rd_kafka_new(RD_KAFKA_PRODUCER, conf, nullptr, 0), rd_kafka_destroy);
        require(rd_kafka_init_transactions(producer.get(), 60'000));
        return producer;
    }

    static void require(rd_kafka_error_t* error) {
        if (error != nullptr) {
            throw std::runtime_error(rd_kafka_error_string(error));
        }
    }

    static void beginWith(rd_kafka_t* producer, std::string value, const char* name = "payments") {
        require(rd_kafka_begin_transaction(producer));
        rd_kafka_topic_t* topic = rd_kafka_topic_new(producer, name, nullptr);
        rd_kafka_produce(topic, 0, RD_KAFKA_MSG_F_COPY, value.data(), value.size(), "k", 1, nullptr);
        rd_kafka_flush(producer, 60'000);
        rd_kafka_topic_destroy(topic);
    }

private Q_SLOTS:
    void initTestCase() { box_.emplace().up({"--brokers", "1", "--controllers", "1"}); }
    void cleanupTestCase() { box_.reset(); }

    void aCsvFileFillsASchemaAsASeedAndByCommand() {
        const QString csv = fileWith("sales.csv", "Sales\nID;price;note\n1;19,99;\n");
        apply("sales",
              "{'type':'record','name':'Sale','fields':[{'name':'id','type':'long'},{'name':'price','type':{'"
              "type':'bytes',"
              "'logicalType':'decimal','precision':9,'scale':2}},{'name':'note','type':['null','string']}]}",
              "topics: [{name: sales, seed: {file: sales.csv, subject: sales}}]");
        box_->ask({"produce", "sales", csv, "--subject", "sales", "--key", "id"});
        QCOMPARE(printed({"sales"}), QString("{'id':1,'price':19.99,'note':null}\n").repeated(2));
    }

    void followingLearnsOfANewSchema() {
        apply("first", "'int'");
        box_->ask({"produce", "news", fileWith("one", "1"), "--subject", "first"});
        const auto follower = box_->launch({"consume", "news", "--follow", "--max", "2"});
        QVERIFY(follower->waitForReadyRead(90'000));
        apply("second", "'float'");
        box_->ask({"produce", "news", fileWith("two", "19.99"), "--subject", "second"});
        QCOMPARE(finish(*follower).out, "1\n19.99\n");
    }

    void theLatestValueFollowsTheIsolationLevel() {
        kafka::createTopic(box_->bootstrap(), "stock", 1);
        const kafka::Handle clerk = transactor("clerk");
        beginWith(clerk.get(), "kept", "stock");
        require(rd_kafka_commit_transaction(clerk.get(), 60'000));
        beginWith(clerk.get(), "aborted", "stock");
        require(rd_kafka_abort_transaction(clerk.get(), 60'000));
        beginWith(clerk.get(), "open", "stock");
        QCOMPARE(printed({"stock", "--latest"}), "kept\n");
        QCOMPARE(printed({"stock", "--latest", "--uncommitted"}), "open\n");
    }

    void uncommittedRecordsSayHowTheirTransactionEnded() {
        kafka::createTopic(box_->bootstrap(), "payments", 1);
        const kafka::Handle slow = transactor("slow");
        const kafka::Handle quick = transactor("quick");
        beginWith(slow.get(), "open");
        // So that its marker comes in a later fetch.
        beginWith(quick.get(), std::string(900'000, 'x'));
        kafka::Producer plain(box_->bootstrap(), "payments");
        plain.send({.value = std::string(900'000, 'y')});
        plain.flush();
        require(rd_kafka_abort_transaction(quick.get(), 60'000));
        beginWith(quick.get(), "paid");
        require(rd_kafka_commit_transaction(quick.get(), 60'000));
        QStringList marks;
        for (const QString& line :
             printed({"payments", "--uncommitted", "--json"}).split('\n', Qt::SkipEmptyParts)) {
            marks << line.section("[]", -1);
        }
        QCOMPARE(marks.join(' '), ",'aborted':null} ,'aborted':true} } }");
        VITRINE_CONTAINS(printed({"payments", "--uncommitted", "--format", "csv", "--max", "1"}),
                         "'open',,\r\n");
    }

    void aSlowReaderIsNoMissingLeader() {
        box_->ask({"produce", "large", fileWith("large", (QByteArray(500'000, 'x') + '\n').repeated(6))});
        live::BlockingClient client(box_->bootstrap());
        size_t count = 0;
        client.consume({.topic = "large", .patience = 3s}, [&](const auto& records) {
            QThread::msleep(count == 0 ? 3100 : 0);
            count += records.size();
            return true;
        });
        QCOMPARE(count, 6);

        try {
            client.consume({.topic = "large", .patience = 200ms}, [&, isFirst = true](const auto&) mutable {
                if (std::exchange(isFirst, false)) {
                    box_->ask({"topics", "delete", "large"});
                    eventually([&] { return client.partitionCount("large") == 0; });
                }
                return true;
            });
            QFAIL("It read a topic that is gone.");
        } catch (const std::runtime_error& error) {
            QCOMPARE(error.what(), "The topic large was deleted.");
        }
    }
};

VITRINE_TEST(ValuesTest)
#include "values_test.moc"
