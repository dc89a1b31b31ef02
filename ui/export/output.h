#pragma once

#include <QCoreApplication>
#include <QSaveFile>

#include <stdexcept>

namespace vitrine::ui {

/// Why an export cannot be made, in the user's language.
struct ExportError : std::runtime_error {
    explicit ExportError(const QString& why) : runtime_error(why.toStdString()) {}
};

/// A file that appears whole or not at all. It is opened first, so that a wrong path is refused before the
/// work. Both steps throw `ExportError`.
class Output {
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    explicit Output(const QString& path);

    QIODevice& device() { return file_; }
    /// Adds those bytes, and puts the file in its place.
    void finish(const QByteArray& bytes = {});

private:
    [[noreturn]] void refuse() const;

    QSaveFile file_;
};

/// With U+FFFD for each character that XML forbids, or that would reverse the text after it.
QString printable(const QString& text);

} // namespace vitrine::ui
