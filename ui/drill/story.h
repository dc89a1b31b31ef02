#pragma once

#include "core/observe/explain/phrase.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <vector>

namespace vitrine::ui {

class StepBadge;

/// Numbered sentences. It hides while it has none.
class Story : public QWidget {
public:
    explicit Story(const QFont& font);

    /// The last step has that tone.
    void present(const std::vector<cluster::Phrase>& steps, Tone last);

private:
    struct Line {
        QWidget* whole;
        StepBadge* badge;
        Label* text;
    };

    QFont font_;
    std::vector<Line> lines_;
};

} // namespace vitrine::ui
