#include "ui/wire/wire_filters.h"

#include "ui/model/format.h"
#include "ui/wire/lifelines.h"

#include <QMenu>
#include <ranges>

namespace vitrine::ui {

WireFilters::WireFilters(Viewer& viewer)
    : viewer_(viewer), party_(named(button("party", tr("All parties")), "party", tr("Parties"))),
      api_(named(new Choice({}, 11), "api", tr("API"))),
      hideEmpty_(checkBox("hideEmptyFetches", tr("Hide empty fetches"),
                          tr("Consumers and followers ask for records all the time. With this, a fetch is "
                             "shown only once it has brought records or an error."))) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* layout = row(8, this);
    for (QWidget* part : std::initializer_list<QWidget*>{party_, api_, hideEmpty_}) {
        layout->addWidget(part);
    }
    layout->addStretch();
    QMenu* menu = attachMenu(party_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listParties(*menu); });
    connect(api_, &Choice::currentTextChanged, this, [this](const QString& name) {
        viewer_.messageFilter.apiKey = apis_.contains(name) ? std::optional(apis_.at(name)) : std::nullopt;
        Q_EMIT changed();
    });
    connect(hideEmpty_, &QCheckBox::clicked, this, [this](bool on) {
        viewer_.messageFilter.hidesEmptyFetches = on;
        Q_EMIT changed();
    });
    menu->setToolTipsVisible(true);
}

void WireFilters::learnFrom(const WireMessage& message) {
    constexpr size_t maxParties = 200;
    if (message.isResponse) {
        return;
    }
    apis_.try_emplace(apiOf(message), message.apiKey);
    if (parties_.size() < maxParties) {
        const auto [asking, answering] = partiesOf(viewer_.view(), message);
        parties_.insert({asking, answering});
    }
}

void WireFilters::toggle(const Party& party) {
    std::optional<PartyChoice>& choice = viewer_.messageFilter.party;
    choice = choice.value_or(PartyChoice());
    if (choice->chosen.erase(party) == 0) {
        choice->chosen.insert(party);
    }
    if (choice->chosen.empty()) {
        choice.reset();
    }
    Q_EMIT changed();
}

void WireFilters::listParties(QMenu& menu) {
    std::optional<PartyChoice>& choice = viewer_.messageFilter.party;
    const std::set<Party> chosen = choice.value_or(PartyChoice()).chosen;
    const auto add = [&](QString text, bool isOn, const auto& act) {
        QAction* entry = menu.addAction(text.replace('&', "&&"), this, act);
        entry->setCheckable(true);
        entry->setChecked(isOn);
        return entry;
    };
    menu.clear();
    add(tr("All parties"), !choice, [this, &choice] {
        choice.reset();
        Q_EMIT changed();
    });
    add(tr("Only between the chosen ones"), choice && choice->isClosed, [this, &choice] {
        if (choice) {
            choice->isClosed = !choice->isClosed;
        }
        Q_EMIT changed();
    })->setEnabled(chosen.size() > 1);
    add(tr("KRaft’s routine"), viewer_.messageFilter.routine, [this](bool on) {
        viewer_.messageFilter.routine = on;
        Q_EMIT changed();
    })->setToolTip(tr("The heartbeats and metadata fetches that go to the controllers all the time."));
    menu.addSeparator();
    parties_.insert(chosen.begin(), chosen.end());
    for (const Party& party : inDiagramOrder(parties_)) {
        add(nameOf(viewer_.view(), party), chosen.contains(party), [this, party] { toggle(party); });
    }
}

void WireFilters::refresh() {
    const MessageFilter& filter = viewer_.messageFilter;
    const std::set<Party> chosen = filter.party.value_or(PartyChoice()).chosen;
    party_->setText(chosen.empty() ? tr("All parties")
                    : chosen.size() == 1
                        ? fontMetrics()
                              .elidedText(nameOf(viewer_.view(), *chosen.begin()), Qt::ElideLeft, 110)
                              .replace('&', "&&")
                        : tr("%Ln (party|parties)", nullptr, howMany(chosen)));
    QStringList names{tr("All APIs")};
    std::ranges::copy(apis_ | std::views::keys, std::back_inserter(names));
    api_->offer(names);
    const auto api =
        std::ranges::find_if(apis_, [&](const auto& entry) { return entry.second == filter.apiKey; });
    const QSignalBlocker quiet(api_);
    api_->setCurrentText(api != apis_.end() ? api->first : names.front());
    hideEmpty_->setChecked(filter.hidesEmptyFetches);
}

} // namespace vitrine::ui
