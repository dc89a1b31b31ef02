#include "ui/palette/entries.h"

#include "core/control/incident/catalog.h"
#include "ui/dialogs/dialog.h"
#include "ui/help/help.h"

#include "ui/inspector/offers.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/shell/main_window.h"
#include "ui/shell/page_buttons.h"
#include "ui/timeline/transport_bar.h"

#include <QMenu>
#include <QPointer>

namespace vitrine::ui {
namespace {

constexpr size_t mostPaletteRows = 200;
constexpr size_t mostSubjectsActedOn = 40;

/// It is found by its title and its kind, and by `also`.
PaletteEntry entryOf(const QString& kind, const QString& title, const QString& detail,
                     std::function<void()> run, const QString& also = {}, Selection subject = {}) {
    const QString folded = SearchWords::fold(title);
    return {kind,
            title,
            detail,
            std::move(run),
            std::move(subject),
            folded,
            folded + ' ' + SearchWords::fold(kind + ' ' + also)};
}

bool opensDialog(const QString& text) {
    return text.endsWith(u'…');
}

bool stillExists(const cluster::ClusterView& view, const Selection& subject) {
    return std::visit(Overloaded{[&](NodeId id) { return view.node(id) != nullptr; },
                                 [&](const TopicName& each) { return view.topic(each.name) != nullptr; },
                                 [&](const TopicPartition& each) { return view.partition(each) != nullptr; },
                                 [&](const GroupName& each) { return view.group(each.name) != nullptr; },
                                 [](const OneOf<std::monostate, ClientName> auto&) { return true; },
                                 [](const EventId&) { return false; }},
                      subject);
}

/// The inspector's offers. A fault that would strike at once asks first here, where Enter comes easily.
std::vector<Offer> guardedOffers(MainWindow& window, const Selection& subject, const QString& title) {
    if (!stillExists(window.session().viewer.view(), subject)) {
        return {};
    }
    Offers offers(window.session(), &window, subject);
    const size_t faults = offers.faults.size();
    std::vector<Offer> all = std::move(offers.faults);
    std::ranges::move(offers.commands, std::back_inserter(all));
    for (size_t index = 0; Offer & offer : all) {
        const bool harms = (index++ < faults && offer.look != Look::Good) || offer.look == Look::Danger;
        if (harms && !opensDialog(offer.text)) {
            offer.run = [&window, title, offer] {
                const QString forecast = offer.forecast ? offer.forecast().text : QString();
                Dialog::confirm(&window, "paletteQuestion", title + ": " + offer.text + '?',
                                (offer.explanation + '\n' + forecast).trimmed(), offer.text, offer.run);
            };
        }
    }
    return all;
}

// The cluster has moved on since the palette listed it.
void runOffer(MainWindow& window, const Selection& subject, const QString& title, const QString& name) {
    const std::vector<Offer> offers = guardedOffers(window, subject, title);
    const auto offer = std::ranges::find(offers, name, &Offer::name);
    offer != offers.end() ? offer->run()
                          : window.session().performer.announce(
                                PaletteEntries::tr("That is no longer possible."), Tone::Warning);
}

} // namespace

PaletteEntries::PaletteEntries(MainWindow& window) : window_(window) {
    addPages();
    addSubjects();
    addCourse();
    addButtons(window.workspace().findChild<QWidget*>("topBar"));
    addButtons(window.workspace().findChild<QWidget*>("navigation"));
    addButtons(window.workspace().findChild<TransportBar*>());
}

void PaletteEntries::addPages() {
    for (QPushButton* page : pageButtons(window_.workspace())) {
        entries_.push_back(entryOf(tr("Page"), page->text(),
                                   page->shortcut().toString(QKeySequence::NativeText),
                                   [page = QPointer(page)] { page ? page->click() : void(); }));
    }
}

void PaletteEntries::addSubjects() {
    const cluster::ClusterView& view = window_.session().viewer.view();
    const auto add = [this](const QString& kind, const QString& title, const QString& detail,
                            const Selection& subject) {
        entries_.push_back(entryOf(
            kind, title, detail, [&window = window_, subject] { window.session().selector.reveal(subject); },
            {}, subject));
    };
    for (const cluster::TopicView& topic : view.topics) {
        add(tr("Topic"), Format::text(topic.name), tr("%Ln partition(s)", nullptr, howMany(topic.partitions)),
            TopicName{topic.name});
        if (topic.internal) {
            entries_.back().run = [&window = window_, reveal = entries_.back().run] {
                window.session().viewer.showInternal(true);
                reveal();
            };
        }
    }
    for (const cluster::GroupView& group : view.groups) {
        add(tr("Group"), Format::text(group.id),
            Format::dotted({Wording::kind(group), tr("%Ln member(s)", nullptr, howMany(group.members))}),
            GroupName{group.id});
    }
    std::set<std::string> clients;
    for (const cluster::ClientView& client : view.clients) {
        clients.insert(client.clientId);
    }
    for (const workload::AppReport& app : view.workload.apps) {
        clients.insert(app.spec.name);
    }
    for (const cluster::Client& client : applicationsOf(view).clients) {
        clients.insert(client.clientId);
    }
    for (const std::string& client : clients) {
        add(tr("Client"), Wording::client(client), {}, ClientName{client});
    }
    for (const cluster::NodeView& node : view.nodes) {
        add(tr("Node"), Wording::node(view, node.id), {}, node.id);
    }
}

void PaletteEntries::addCourse() {
    const scenario::Course& course = window_.guide().coursework().course();
    for (const scenario::Lesson* lesson : course.lessons()) {
        const auto open = [&window = window_, name = lesson->name] {
            if (window.guide().coursework().lesson(name) != nullptr) {
                window.guide().openLesson(name);
            }
        };
        const QString summary = plainWordsOf(lesson->scenario.summary);
        const QString title = plainWordsOf(lesson->scenario.title);
        entries_.push_back(entryOf(tr("Lesson"), title.isEmpty() ? Format::text(lesson->name) : title,
                                   summary, open, Format::text(lesson->name)));
    }
    for (const incident::Incident& puzzle : incident::Catalog::builtIn().incidents) {
        entries_.push_back(entryOf(tr("Incident"), plainWordsOf(puzzle.title), plainWordsOf(puzzle.summary),
                                   [&window = window_, &puzzle] { window.onCall().open(puzzle); }));
    }
    for (const scenario::Term& term : course.glossary.terms) {
        entries_.push_back(entryOf(
            tr("Term"), plainWordsOf(term.name), plainWordsOf(term.means),
            [&window = window_, id = term.id] { openHelp(window, id); }, Format::text(term.name.in("en"))));
    }
}

void PaletteEntries::addButtons(const QWidget* bar) {
    for (QPushButton* each : bar != nullptr ? bar->findChildren<QPushButton*>() : QList<QPushButton*>()) {
        if (!each->isVisibleTo(bar) || !each->isEnabled() || each->property("look") == "page" ||
            each->objectName() == "find") {
            continue;
        }
        if (each->menu() != nullptr) {
            addMenu(*each->menu(), each->accessibleName(), each->objectName() == "clusters");
        } else {
            entries_.push_back(entryOf(
                tr("Action"), each->text(),
                each->accessibleName() == each->text() ? QString() : each->accessibleName(),
                [each = QPointer(each)] { each ? each->click() : void(); }, each->accessibleName()));
        }
    }
}

void PaletteEntries::addMenu(QMenu& menu, const QString& path, bool asks) {
    Q_EMIT menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        const QString text = action->text().section('\t', 0, 0).replace("&&", "&");
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible()) {
            continue;
        }
        if (QMenu* inner = QMenu::menuInAction(action)) {
            addMenu(*inner, Format::dotted({path, text}), asks);
            continue;
        }
        std::function<void()> run = [action = QPointer(action)] { action ? action->trigger() : void(); };
        if (asks && !opensDialog(text)) {
            run = [&window = window_, text, run] {
                Dialog::confirm(&window, "paletteQuestion", text + '?',
                                tr("The window leaves the cluster that it shows, which stops if the window "
                                   "started it."),
                                tr("Go on"), run);
            };
        }
        entries_.push_back(entryOf(tr("Action"), path + ": " + text, action->text().section('\t', 1), run));
    }
}

std::vector<PaletteEntry> PaletteEntries::actionsFor(const SearchWords& search) const {
    const Selection selected = window_.session().selector.selection();
    std::multimap<std::tuple<qsizetype, bool, bool>, const PaletteEntry*> likeliest;
    for (const PaletteEntry& each : entries_) {
        if (!std::holds_alternative<std::monostate>(each.subject)) {
            likeliest.insert({{-search.foundLength(each.foldedTitle), each.subject != selected,
                               !std::holds_alternative<NodeId>(each.subject)},
                              &each});
        }
    }
    std::vector<std::pair<Selection, QString>> chosen{{}};
    if (const auto* partition = std::get_if<TopicPartition>(&selected)) {
        chosen.emplace_back(selected, Format::name(*partition));
    }
    for (auto next = likeliest.begin(); next != likeliest.end() && chosen.size() < mostSubjectsActedOn;
         ++next) {
        chosen.emplace_back(next->second->subject, next->second->title);
    }
    std::vector<PaletteEntry> actions;
    for (const auto& [subject, title] : chosen) {
        for (const Offer& offer : guardedOffers(window_, subject, title)) {
            actions.push_back(entryOf(tr("Action"), title.isEmpty() ? offer.text : title + ": " + offer.text,
                                      offer.explanation,
                                      [&window = window_, subject, title, name = offer.name] {
                                          runOffer(window, subject, title, name);
                                      }));
        }
    }
    return actions;
}

std::vector<PaletteEntry> PaletteEntries::find(const SearchWords& search) const {
    const std::vector<PaletteEntry> actions =
        search.isEmpty() ? std::vector<PaletteEntry>() : actionsFor(search);
    // What can be done to a topic comes after all that merely has such a name.
    std::multimap<std::pair<bool, int>, const PaletteEntry*> ranked;
    for (const std::vector<PaletteEntry>* list : {&entries_, &actions}) {
        for (const PaletteEntry& entry : *list) {
            if (search.findsAll(entry.foldedAll)) {
                const int rank = search.isEmpty() ? 0 : search.rank(entry.foldedTitle);
                ranked.insert({{list == &actions, rank}, &entry});
            }
        }
    }
    std::vector<PaletteEntry> found;
    for (auto next = ranked.begin(); next != ranked.end() && found.size() < mostPaletteRows; ++next) {
        found.push_back(*next->second);
    }
    return found;
}

} // namespace vitrine::ui
