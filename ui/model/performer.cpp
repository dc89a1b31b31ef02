#include "ui/model/performer.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <QPointer>

namespace vitrine::ui {
namespace {

/// The node, topic, group or application that an Action is about, or else its kind.
std::string concernOf(const cluster::Action& action) {
    const auto concern = []<typename Kind>(const Kind& each) -> std::string {
        if constexpr (requires { raw(each.node); }) {
            return "node " + std::to_string(raw(each.node));
        } else if constexpr (requires { std::string(each.name); }) {
            return each.name;
        } else if constexpr (requires { std::string(each.topic); }) {
            return each.topic;
        } else if constexpr (requires { std::string(each.group); }) {
            return each.group;
        } else if constexpr (requires { std::string(each.app); }) {
            return each.app;
        } else {
            return typeid(Kind).name();
        }
    };
    return cluster::visitAction(concern, action);
}

bool takesActions(const Viewer& viewer) {
    return viewer.feed().cluster != nullptr && !viewer.isReadOnly() &&
           Wording::health(*viewer.feed().view, cluster::TopicScope::AllTopics).tone == Tone::Good;
}

} // namespace

Performer::Performer(Viewer& viewer) : viewer_(viewer) {
    connect(this, &Performer::announced, this, [this] { complaint_.reset(); });
    connect(&viewer, &Viewer::jumped, this, [this] { withdrawIf(&Complaint::isOfThisRun); });
    connect(&viewer, &Viewer::changed, this,
            [this] { withdrawIf([](const Complaint& each) { return each.isOver && each.isOver(); }); });
}

void Performer::perform(cluster::Action action, QObject* context, Done done) {
    if (viewer_.showsThePast()) {
        viewer_.showPast(nullptr);
    }
    auto deliver = [this, context = QPointer(context), concern = concernOf(action),
                    done = std::move(done)](Result<cluster::Outcome> result) {
        const auto finish = [this, context, concern, done, result = std::move(result)] {
            withdrawIf([&](const Complaint& each) { return result && each.concern == concern; });
            if (context) {
                done(result);
            } else if (!result) {
                announceFailure(result.error(), concern);
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    };
    if (intercept && intercept(action)) {
        deliver(cluster::Outcome());
    } else if (viewer_.feed().cluster == nullptr) {
        deliver(fail(tr("The cluster is not running.").toStdString()));
    } else {
        viewer_.feed().cluster->perform(std::move(action), std::move(deliver));
    }
}

void Performer::announceFailure(const Error& error, const cluster::Action& action) {
    announceFailure(error, concernOf(action));
}

void Performer::announceFailure(const Error& error, const std::string& concern) {
    announce(Format::error(error), Tone::Bad);
    complaint_ = Complaint{.concern = concern, .isOfThisRun = true};
    if (viewer_.isReadOnly()) {
        complaint_->isOver = [this] { return !viewer_.isReadOnly(); };
    } else if (!takesActions(viewer_)) {
        complaint_->isOver = [this] { return takesActions(viewer_); };
    }
}

void Performer::complain(const QString& text, std::function<bool()> isOver) {
    announce(text, Tone::Bad);
    complaint_ = Complaint{.isOfThisRun = !isOver, .isOver = std::move(isOver)};
}

void Performer::withdrawIf(const std::function<bool(const Complaint&)>& isOver) {
    if (complaint_ && isOver(*complaint_)) {
        announce({}, Tone::Plain);
    }
}

} // namespace vitrine::ui
