// The real window, off screen. Each line of input is a JSON array, of a verb of `Driver` and its arguments,
// and is answered with a JSON array of one text.

#include "tests/ui/driver.h"
#include "ui/model/language.h"

#include <QApplication>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSocketNotifier>
#include <iostream>

namespace {

using namespace vitrine;

QString obey(test::Driver& driver, const QJsonArray& words) {
    const QString verb = words.at(0).toString();
    const QString path = words.at(1).toString();
    const QString text = words.at(2).toString();
    if (verb == "click") {
        driver.click(path);
    } else if (verb == "type") {
        driver.type(path, text);
    } else if (verb == "choose") {
        driver.choose(path, text);
    } else if (verb == "trigger") {
        driver.trigger(path, text);
    } else if (verb == "clickRow") {
        driver.clickRow(path, text);
    } else if (verb == "shows") {
        driver.until([&] { return driver.text(path).contains(QRegularExpression(text)); },
                     path + ": " + text);
    } else if (verb == "closes") {
        driver.until([&] { return driver.find(path) == nullptr; }, "the end of " + path);
    } else if (verb == "saveAs") {
        auto* chooser = driver.window().findChild<QFileDialog*>(path);
        Q_EMIT chooser->fileSelected(text);
        chooser->close();
    } else if (verb == "picture") {
        (text.isEmpty() ? &driver.window() : driver.find(text))->grab().save(path);
    } else if (verb != "text") {
        throw std::runtime_error("There is no such verb.");
    }
    return driver.text(path);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ui::applyLanguage("en");
    test::Driver driver({.brokers = 1, .controllers = 1, .combined = true});
    driver.window().setTheme(ui::Theme::Dark);
    QSocketNotifier input(0, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, &input, [&] {
        std::string line;
        if (!std::getline(std::cin, line)) {
            QApplication::quit();
            return;
        }
        QString answer;
        try {
            answer = obey(driver, QJsonDocument::fromJson(line.c_str()).array());
        } catch (const std::runtime_error& error) {
            answer = QString("FAILED: ") + error.what();
        }
        std::cout << QJsonDocument(QJsonArray{answer}).toJson(QJsonDocument::Compact).toStdString() << '\n'
                  << std::flush;
    });
    return QApplication::exec();
}
