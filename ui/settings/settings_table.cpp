#include "ui/settings/settings_table.h"

#include "ui/model/format.h"
#include "ui/widgets/controls.h"

#include <QRegularExpression>
#include <QScrollArea>

namespace vitrine::ui {

SettingsTable::SettingsTable(std::vector<Setting> settings)
    : search_(new SearchField(tr("Search the settings, or type name=value"))),
      nothing_(Label::paragraph(tr("No setting matches that."))) {
    setObjectName("settings");
    auto* titles = new QWidget;
    titles->setFixedHeight(20);
    for (const auto& [place, title] : {std::pair(SettingRow::Name, tr("Setting")),
                                       {SettingRow::Value, tr("Value")},
                                       {SettingRow::Default, tr("Default")},
                                       {SettingRow::Source, tr("Source")}}) {
        auto* label = new Label(title, sans(11), Tone::Muted);
        label->setParent(titles);
        label->setGeometry(SettingRow::cell(place).left(), 2, SettingRow::cell(place).width(), 18);
    }
    auto* content = new QWidget;
    list_ = column(0, content);
    nothing_->setContentsMargins(12, 16, 12, 16);
    list_->addWidget(nothing_);
    list_->addStretch();
    nothing_->hide();
    area_ = static_cast<QScrollArea*>(scrolling(content));
    QVBoxLayout* layout = column(4, this);
    layout->addWidget(search_);
    layout->addWidget(titles);
    layout->addWidget(area_, 1);
    setFocusProxy(search_);

    std::ranges::stable_partition(settings, [](const Setting& each) { return each.own.has_value(); });
    for (Setting& setting : settings) {
        addRow(std::move(setting));
    }
    before_ = own();
    connect(search_, &QLineEdit::textChanged, this, &SettingsTable::narrow);
    connect(search_, &QLineEdit::returnPressed, this, &SettingsTable::enter);
}

SettingRow* SettingsTable::addRow(Setting setting) {
    SettingRow* added = rows_.emplace_back(new SettingRow(std::move(setting)));
    list_->insertWidget(list_->count() - 1, added);
    return added;
}

Settings SettingsTable::own() const {
    Settings all;
    for (const SettingRow* each : rows_) {
        if (const Setting& setting = each->setting(); setting.own) {
            all[setting.name] = *setting.own;
        }
    }
    return all;
}

std::map<std::string, std::optional<std::string>> SettingsTable::changes() const {
    std::map<std::string, std::optional<std::string>> changed;
    for (const SettingRow* each : rows_) {
        const Setting& setting = each->setting();
        const auto before = before_.find(setting.name);
        if (setting.own != (before == before_.end() ? std::nullopt : std::optional(before->second))) {
            changed[setting.name] = setting.own;
        }
    }
    return changed;
}

// The help is searched only if no setting has such a name.
void SettingsTable::narrow() {
    const SearchWords search(search_->text().section('=', 0, 0));
    const auto isNamed = [&](const SettingRow* each) {
        return search.findsAll(SearchWords::fold(each->accessibleName()));
    };
    const bool byName = std::ranges::any_of(rows_, isNamed);
    bool any = false;
    for (SettingRow* each : rows_) {
        const bool matches =
            byName ? isNamed(each) : search.findsAll(SearchWords::fold(each->setting().help));
        each->setVisible(matches);
        any |= matches;
    }
    nothing_->setVisible(!any);
}

void SettingsTable::enter() {
    const QString typed = search_->text();
    const QString name = typed.section('=', 0, 0).trimmed();
    const auto exact = std::ranges::find(rows_, name, &QWidget::accessibleName);
    SettingRow* found = exact != rows_.end() ? *exact : nullptr;
    if (typed.contains('=') && !name.isEmpty()) {
        found = found != nullptr ? found : addRow(SettingLists::unknown(name.toStdString()));
        found->set(typed.section('=', 1).trimmed().toStdString());
        search_->clear();
    } else if (const auto first = std::ranges::find_if(rows_, &QWidget::isVisible);
               found == nullptr && first != rows_.end()) {
        found = *first;
    }
    if (found != nullptr) {
        reveal(*found);
    }
}

void SettingsTable::reveal(SettingRow& row) {
    if (row.isHidden()) {
        search_->clear();
    }
    row.show();
    if (row.focusProxy() != nullptr) {
        row.setFocus(Qt::TabFocusReason);
    }
    // The rows have their new places only after their layout's turn.
    QMetaObject::invokeMethod(
        &row,
        [this, &row] { area_->ensureVisible(0, row.geometry().center().y(), 0, (row.height() / 2) + 2); },
        Qt::QueuedConnection);
}

// A setting that was not touched may be at fault too, by its absence, but its name may be a mere word.
bool SettingsTable::showRefusal(const Error& error) {
    static const QRegularExpression word(R"([\w.-]*\w)");
    QStringList words;
    for (const auto& match : word.globalMatch(QString::fromStdString(error.message))) {
        words << match.captured();
    }
    const auto changed = changes();
    const auto suspicion = [&](const SettingRow* each) {
        const Setting& setting = each->setting();
        return !words.contains(each->accessibleName()) ? 0
               : changed.contains(setting.name)        ? 3
               : setting.own                           ? 2
                                                       : static_cast<int>(setting.name.contains('.'));
    };
    for (SettingRow* each : rows_) {
        each->refuse({});
    }
    const auto culprit = std::ranges::max_element(rows_, {}, suspicion);
    if (culprit == rows_.end() || suspicion(*culprit) == 0) {
        return false;
    }
    (*culprit)->refuse(Format::error(error));
    reveal(**culprit);
    return true;
}

} // namespace vitrine::ui
