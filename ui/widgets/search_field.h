#pragma once

#include "ui/model/search.h"

#include <QLineEdit>

class QAbstractItemView;

namespace vitrine::ui {

/// Narrows a list as it is typed in. Its Enter never reaches a dialog's main button.
class SearchField : public QLineEdit {
public:
    explicit SearchField(const QString& prompt);

    SearchWords search() const { return SearchWords(text()); }
    /// The arrows then move in `list` and Enter chooses there, while the focus stays here.
    void steer(QAbstractItemView* list) { list_ = list; }
    /// After the list was filled anew.
    void goToFirst() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QAbstractItemView* list_ = nullptr;
};

} // namespace vitrine::ui
