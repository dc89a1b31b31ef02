#include "ui/palette/palette.h"

#include "ui/dialogs/instructions.h"
#include "ui/palette/entries.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/search_field.h"
#include "ui/widgets/table.h"

#include <QDialog>

namespace vitrine::ui {
namespace {

void paintPaletteRow(Shapes& shapes, const QRectF& rect, const PaletteEntry& entry) {
    constexpr int kindWidth = 70;
    shapes.text({rect.left() + 10, rect.top(), kindWidth, rect.height()}, entry.kind, sans(11),
                colors().muted);
    const QRectF rest = rect.adjusted(kindWidth + 10, 0, -10, 0);
    const double taken = shapes.text(rest, entry.title, sans(14, QFont::Medium), colors().text);
    if (rest.width() - taken > 60) {
        shapes.text(rest.adjusted(taken + 12, 1, 0, 1), entry.detail, sans(12), colors().muted);
    }
}

class PaletteDialog final : public QDialog {
public:
    explicit PaletteDialog(MainWindow& window)
        : QDialog(&window, Qt::Dialog | Qt::FramelessWindowHint), entries_(window),
          search_(new SearchField(
              PaletteEntries::tr("Find a topic, group, client, page, lesson, term or action"))),
          list_(new Table<PaletteEntry>("results", PaletteEntries::tr("Results"), 32)) {
        setObjectName("palette");
        setWindowTitle(PaletteEntries::tr("Find"));
        setAttribute(Qt::WA_DeleteOnClose);
        search_->setFont(sans(15));
        list_->setPlaceholder(PaletteEntries::tr("Nothing matches that."));
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setSelectionMode(QAbstractItemView::SingleSelection);
        list_->addColumn({}, [](const PaletteEntry& entry) {
            return Cell{.text = Format::dotted({entry.kind, entry.title, entry.detail}),
                        .paint = [entry](Shapes& shapes, const QRectF& rect) {
                            paintPaletteRow(shapes, rect, entry);
                        }};
        });
        list_->isMarked = [this](const PaletteEntry& entry) {
            return &entry - list_->rows().data() == list_->currentIndex().row();
        };
        // Once it has closed, so that the focus goes where the entry puts it.
        list_->onChosen = [this, &window](const PaletteEntry& entry) {
            accept();
            QMetaObject::invokeMethod(&window, entry.run, Qt::QueuedConnection);
        };
        QPushButton* close = smallButton("cancel", PaletteEntries::tr("Close"), Look::Quiet);
        close->setAutoDefault(false);
        QHBoxLayout* foot = row(8);
        foot->setContentsMargins(10, 0, 0, 0);
        foot->addWidget(new Label(PaletteEntries::tr("↑ and ↓ move, Enter chooses, and Escape closes."),
                                  sans(11), Tone::Muted),
                        1);
        foot->addWidget(close);
        QVBoxLayout* layout = column(8, this);
        layout->setContentsMargins(12, 12, 12, 8);
        layout->addWidget(search_);
        layout->addWidget(list_, 1);
        layout->addLayout(foot);
        setFixedSize(680, 450);
        const QRect room = Instructions(window).room();
        move(room.center().x() - (width() / 2), room.top() + std::max(0, (room.height() - height()) / 3));

        search_->steer(list_);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(search_, &QLineEdit::textChanged, this, &PaletteDialog::narrow);
        narrow();
        search_->setFocus();
    }

private:
    void narrow() {
        list_->setRows(entries_.find(search_->search()));
        search_->goToFirst();
    }

    PaletteEntries entries_;
    SearchField* search_;
    Table<PaletteEntry>* list_;
};

} // namespace

void openPalette(MainWindow& window) {
    (new PaletteDialog(window))->open();
}

} // namespace vitrine::ui
