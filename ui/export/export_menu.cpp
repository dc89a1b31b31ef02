#include "ui/export/export_menu.h"

#include "ui/dialogs/saving.h"
#include "ui/export/export_dialogs.h"
#include "ui/export/picture.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/session_widget.h"

#include <QMenu>

namespace vitrine::ui {

namespace {

class ExportMenu {
    Q_DECLARE_TR_FUNCTIONS(ExportMenu)

public:
    static void fill(QMenu& menu, MainWindow& window) {
        const std::array ofPage{
            menu.addAction(tr("This page as PNG…"), &window,
                           [&window] { savePicture(window, PictureFormat::Png); }),
            menu.addAction(tr("This page as SVG…"), &window,
                           [&window] { savePicture(window, PictureFormat::Svg); }),
            menu.addAction(tr("This page as an animation…"), &window, [&window] {
                if (window.page() != nullptr) {
                    (new AnimationDialog(window, window.session(), *window.picture(), fileName(window)))
                        ->open();
                }
            })};
        menu.addSeparator();
        menu.addAction(tr("A lesson as a handout…"), &window, [&window] {
            (new HandoutDialog(window, window.session().performer, window.guide()))->open();
        });
        QObject::connect(&menu, &QMenu::aboutToShow, &window, [&window, ofPage] {
            for (QAction* entry : ofPage) {
                entry->setEnabled(window.page() != nullptr);
            }
        });
    }

private:
    static QString fileName(const MainWindow& window) {
        return "vitrine-" + QString::fromStdString(window.pageName());
    }

    /// The picture is taken at once, since the cluster goes on while a file is chosen.
    static void savePicture(MainWindow& window, PictureFormat format) {
        if (window.page() == nullptr) {
            return;
        }
        const QByteArray bytes = pictureOf(*window.picture(), format, window.windowTitle());
        chooseExportFile(window, fileName(window), format == PictureFormat::Png ? "png" : "svg",
                         tr("Pictures"), [&window, bytes](const QString& path) {
                             Saving::write(window.session().performer, path, bytes.toStdString());
                         });
    }
};

} // namespace

void fillExportMenu(QMenu& menu, MainWindow& window) {
    ExportMenu::fill(menu, window);
}

} // namespace vitrine::ui
