#include "core/observe/clients/programs.h"
#include "tests/support/test.h"

using namespace vitrine;

class ProgramsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheProgramAndItsScriptAndNoOtherArgument_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("command");
        // The row's name is the command line, with a bar between its arguments.
        const auto row = [](const char* program, const char* line, const char* command) {
            QTest::newRow(line) << program << command;
        };
        row("kcat", "kcat|-X|sasl.password=secret", "kcat");
        row("orders", "./orders|secret", "orders");
        row("python3.11", "/app/venv/bin/python|/app/checkout.py|secret", "python checkout.py");
        row("python3.11", "python3|-u|-X|dev|-Wignore|checkout.py", "python3 checkout.py");
        row("python3.11", "python3|-um|shop.billing|secret", "python3 -m shop.billing");
        row("python3.11", "python3|-mshop|secret", "python3 -m shop");
        row("python3.11", "python3|-c|connect(secret)|secret.py", "python3");
        row("python3.11", "python3|-uc|secret", "python3");
        row("python3.11", "python3|-|secret", "python3");
        row("python3.11", "python3|--new-option|secret", "python3");
        row("python3.11", "python3|-m", "python3");
        row("python3.11", "celery worker --broker=secret|secret", "python3.11");
        row("python3.11", "python3 app.py secret", "python3.11");
        row("python3.11", "p|secret", "python3.11");
        row("java", "java|-Dpassword=secret|-Xmx1g|-cp|secret|Billing|secret", "java Billing");
        row("java", "/usr/bin/java|--add-opens|a/b=c|-jar|lib/billing.jar|secret", "java billing.jar");
        row("java", "java|-p|mods|-m|shop/com.shop.Main|secret", "java com.shop.Main");
        row("java", "java|--module=shop/com.shop.Main|secret", "java com.shop.Main");
        row("java", "java|--source|21|Billing.java|secret", "java Billing.java");
        row("java", "java|@options|secret", "java");
        row("java", "java|--new-option|secret|Billing", "java");
        row("node", "node|mailer.js|secret", "node mailer.js");
        row("node", "nodejs|--require|tracing.js|--no-warnings|src/mailer.mjs", "nodejs mailer.mjs");
        row("node", "node|--new-option|secret|mailer.js", "node");
        row("node", "node|-e|run()|secret.js", "node");
        row("node", "node|--eval=run()|secret.js", "node");
        row("node", "mailer: secret", "node");
        row("deno", "deno|run|--allow-net|https://me:secret@host/main.ts", "deno");
        row("dotnet", "dotnet|Billing.dll|secret", "dotnet Billing.dll");
        row("ruby3.1", "ruby|-ne|secret", "ruby");
    }

    void showsTheProgramAndItsScriptAndNoOtherArgument() {
        QFETCH(QString, program);
        QFETCH(QString, command);
        std::vector<std::string> arguments;
        for (const QString& argument : QString(QTest::currentDataTag()).split('|')) {
            arguments.push_back(argument.toStdString());
        }
        QCOMPARE(clients::commandOf(program.toStdString(), arguments), command.toStdString());
        QCOMPARE(clients::commandOf(program.toStdString(), {}), program.toStdString());
    }

    void neitherProxiesNorVitrineAreTheUsers() {
        using enum cluster::ClientProcess::Kind;
        for (const char* proxy : {"docker-proxy", "rootlessport", "slirp4netns", "pasta.avx2", "ssh",
                                  "sshd-session", "socat1", "kubectl", "nc.openbsd", "com.docker.backend"}) {
            QVERIFY2(clients::kindOfProgram(proxy) == Proxy, proxy);
        }
        for (const char* own : {"vitrine", "vitrinectl", "vitrine-node"}) {
            QVERIFY2(clients::kindOfProgram(own) == BuiltIn, own);
        }
        for (const char* users : {"kcat", "java", "python3.11", "ncurses-demo", "vitrine-demo"}) {
            QVERIFY2(clients::kindOfProgram(users) == Users, users);
        }
    }
};

VITRINE_TEST(ProgramsTest)
#include "programs_test.moc"
