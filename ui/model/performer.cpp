#include "ui/model/performer.h"

#include "ui/model/format.h"

#include <QPointer>

namespace vitrine::ui {

void Performer::perform(cluster::Action action, QObject* context, Done done) {
    if (viewer_.showsThePast()) {
        viewer_.showPast(nullptr);
    }
    auto deliver = [this, context = QPointer(context),
                    done = std::move(done)](Result<cluster::Outcome> result) {
        const auto finish = [this, context, done, result = std::move(result)] {
            if (context) {
                done(result);
            } else if (!result) {
                announce(Format::error(result.error()), Tone::Bad);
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

} // namespace vitrine::ui
