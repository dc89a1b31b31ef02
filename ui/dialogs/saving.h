#pragma once

#include "ui/model/performer.h"

#include <QCoreApplication>

namespace vitrine::ui {

class Saving {
    Q_DECLARE_TR_FUNCTIONS(Saving)

public:
    /// Writes a small file whole or not at all, and announces which. From any thread.
    static void write(Performer& performer, const QString& path, const std::string& text);
};

} // namespace vitrine::ui
