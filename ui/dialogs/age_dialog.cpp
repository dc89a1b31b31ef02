#include "ui/dialogs/age_dialog.h"

namespace vitrine::ui {

AgeDialog::AgeDialog(Performer& performer, QWidget* parent)
    : Dialog(parent, "ageDialog", tr("Make everything older"),
             tr("All that exists now becomes that much older, for retention, compaction, and the expiry of "
                "offsets and producers. No clock jumps, so your clients go on, and what they write next is "
                "new."),
             600),
      performer_(performer), amount_(new NumberField(1, 3650, 8)),
      unit_(new Choice({tr("minutes"), tr("hours"), tr("days")})),
      expiries_(new Table<cluster::Expiry>("expiries", tr("What would expire"), 23)) {
    unit_->setCurrentIndex(2);
    QBoxLayout* line = addLine();
    addField(line, "amount", tr("By"), amount_);
    addField(line, "unit", tr("Unit"), unit_);
    expiries_->addColumn({tr("Name"), 0, 3},
                         [](const cluster::Expiry& expiry) { return Cell{Format::text(expiry.name)}; });
    expiries_->addColumn({tr("What would happen"), 0, 5}, [](const cluster::Expiry& expiry) {
        return Cell{effectOf(expiry), Tone::Plain, Cell::Face::Small};
    });
    expiries_->addColumn({tr("Setting"), 0, 4}, [](const cluster::Expiry& expiry) {
        return Cell{Format::text(expiry.setting), Tone::Muted, Cell::Face::Small};
    });
    expiries_->setFixedSize(600, 190);
    expiries_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    body().addWidget(expiries_);

    connect(addMainButton("preview", tr("Preview")), &QPushButton::clicked, this, &AgeDialog::preview);
    age_ = addButton("age", tr("Make it older"), Look::Danger);
    connect(age_, &QPushButton::clicked, this, [this] {
        age_->setEnabled(false);
        submit(performer_, cluster::actions::Age{milliseconds()},
               [this](const cluster::Outcome&) { accept(); });
    });
    connect(amount_, &NumberField::valueChanged, this, &AgeDialog::forgetPreview);
    connect(unit_, &Choice::currentIndexChanged, this, &AgeDialog::forgetPreview);
    forgetPreview();
    amount_->setFocus();
}

QString AgeDialog::effectOf(const cluster::Expiry& expiry) {
    const int count = howMany(expiry.count);
    switch (expiry.kind) {
    case cluster::Expiry::Kind::Records:
        return tr("%Ln offset(s) (is|are) deleted", nullptr, count);
    case cluster::Expiry::Kind::Compaction:
        return tr("compaction goes through %Ln offset(s)", nullptr, count);
    case cluster::Expiry::Kind::GroupOffsets:
        return tr("%Ln committed offset(s) (expires|expire)", nullptr, count);
    case cluster::Expiry::Kind::ProducerIds:
        return tr("%Ln producer id(s) (expires|expire)", nullptr, count);
    case cluster::Expiry::Kind::TransactionalId:
        break;
    }
    return tr("the transactional id expires");
}

int64_t AgeDialog::milliseconds() const {
    constexpr std::array<int64_t, 3> unitsMs{60'000, 3'600'000, 86'400'000};
    return amount_->number() * unitsMs.at(static_cast<size_t>(unit_->currentIndex()));
}

void AgeDialog::forgetPreview() {
    age_->setEnabled(false);
    expiries_->setRows({});
    expiries_->setPlaceholder(tr("Preview shows what would expire, and changes nothing."));
    say({}, Tone::Plain);
}

// Only when it is asked for, since in the simulator a dry run is an Action of the run like any other.
void AgeDialog::preview() {
    submit(performer_, cluster::actions::Age{milliseconds(), true},
           [this, asked = milliseconds()](const cluster::Outcome& outcome) {
               if (asked == milliseconds()) {
                   expiries_->setRows(outcome.expiries);
                   expiries_->setPlaceholder(tr("Nothing would expire yet."));
                   age_->setEnabled(true);
                   say(tr("This cannot be undone. What expires is deleted for good."), Tone::Warning);
               }
           });
}

} // namespace vitrine::ui
