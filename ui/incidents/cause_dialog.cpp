#include "ui/incidents/cause_dialog.h"

#include "ui/incidents/on_call.h"
#include "ui/lessons/choice_button.h"
#include "ui/lessons/guide.h"

#include <QGraphicsOpacityEffect>

namespace vitrine::ui {

namespace {

void ruleOut(QWidget& choice) {
    auto* fading = new QGraphicsOpacityEffect;
    fading->setOpacity(0.4);
    choice.setGraphicsEffect(fading);
    choice.setEnabled(false);
}

} // namespace

CauseDialog::CauseDialog(QWidget* parent, OnCall& onCall)
    : Dialog(
          parent, "causeDialog", tr("What is the cause?"),
          tr("Each of these gives the same symptom. Your first answer counts, so look for evidence first."),
          600) {
    const incident::Case& played = onCall.staged().played();
    for (int number = 0; const size_t place : played.lineUp()) {
        const incident::Suspect& suspect = played.incident.suspects[place];
        auto* choice = new ChoiceButton(++number);
        choice->setObjectName(QString::fromStdString(suspect.id));
        choice->offer(plainWordsOf(suspect.claim));
        choice->setPixels(13);
        choice->setAutoDefault(false);
        choice->setMinimumHeight(50);
        if (std::ranges::count(onCall.named(), place) > 0) {
            ruleOut(*choice);
        }
        body().addWidget(choice);
        connect(choice, &QPushButton::clicked, this,
                [this, &onCall, choice, place, evidence = plainWordsOf(suspect.evidence)] {
                    if (onCall.name(place)) {
                        return accept();
                    }
                    ruleOut(*choice);
                    say(tr("That is not it. If it were, you would see this: %1").arg(evidence),
                        Tone::Warning);
                });
    }
    offerClose();
    // A ring around the first choice would suggest it.
    setFocus();
    connect(&onCall, &OnCall::changed, this, [this, &onCall] {
        if (onCall.phase() != OnCall::Phase::Solving) {
            reject();
        }
    });
}

} // namespace vitrine::ui
