#pragma once

#include "tests/ui/driver.h"

namespace vitrine::test {

/// The window on the smallest cluster, for lessons and scenario files.
class LessonDriver : public Driver {
public:
    LessonDriver() : Driver({.brokers = 1, .controllers = 1, .combined = true}) {}

    ui::Guide& guide() { return window().guide(); }

    /// The next cue comes without the wait that a person would watch.
    void arrive() {
        using enum ui::Guide::Phase;
        until([&] { return guide().phase() != Preparing; });
        if (guide().phase() == Playing) {
            guide().next();
        }
        until([&] { return guide().phase() > Playing; });
    }

    void goOn() {
        click("guide/next");
        arrive();
    }

    QString fileWith(const QByteArray& yaml, const QString& name = "mine.yaml") const {
        QFile file(scratchFile(name));
        return file.open(QIODevice::WriteOnly) && file.write(yaml) > 0 ? file.fileName() : QString();
    }
};

} // namespace vitrine::test
