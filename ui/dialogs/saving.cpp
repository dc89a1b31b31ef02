#include "ui/dialogs/saving.h"

#include <QSaveFile>

namespace vitrine::ui {

void Saving::write(Performer& performer, const QString& path, const std::string& text) {
    QSaveFile file(path);
    const bool saved =
        file.open(QIODevice::WriteOnly) && file.write(text.data(), std::ssize(text)) >= 0 && file.commit();
    performer.announce(saved ? tr("Saved %1").arg(path)
                             : tr("%1 could not be saved: %2").arg(path, file.errorString()),
                       saved ? Tone::Good : Tone::Bad);
}

} // namespace vitrine::ui
