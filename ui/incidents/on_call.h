#pragma once

#include <QObject>

#include <string>

namespace vitrine::ui {

class Guide;
struct Session;

/// Leads through an incident. It must be made after the guide, and destroyed before it.
class OnCall : public QObject {
    Q_OBJECT

public:
    OnCall(Session& session, Guide& guide);

    bool isOpen() const { return isOpen_; }
    void close();

Q_SIGNALS:
    void changed();
    /// One of `scenario::pageNames`.
    void pageWanted(const std::string& page);

private:
    bool isOpen_ = false;
};

} // namespace vitrine::ui
