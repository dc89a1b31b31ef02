#pragma once

#include "ui/model/performer.h"

#include <QPushButton>

namespace vitrine::ui {

/// Kill, Stop, Freeze, Start and Thaw for one node: those that its state allows.
class NodeButtons : public QWidget {
    Q_OBJECT

public:
    /// `Brief` is the one button that a controller's card has room for.
    enum class Form : uint8_t { Brief, Heading };

    NodeButtons(Performer& performer, Form form);
    void showFor(const cluster::NodeView& node);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Verb = cluster::actions::NodeVerb;

    void add(Verb verb, const QString& name, const QString& text);
    bool offers(Verb verb, cluster::ProcessState state) const;

    Performer& performer_;
    Form form_;
    NodeId node_ = noNode;
    std::map<Verb, QPushButton*> buttons_;
};

} // namespace vitrine::ui
