#include "ui/dialogs/topic_table.h"

#include "ui/model/glossary.h"
#include "ui/model/inquiry.h"
#include "ui/settings/setting.h"

namespace vitrine::ui {

TopicTableDialog::TopicTableDialog(Session& session, QWidget* parent, Opens opens)
    : Dialog(parent, "topicTableDialog", tr("All topics"),
             tr("Click a column’s title to sort by it, and a topic to open it."), 900),
      session_(session), search_(new SearchField(tr("Search by name, cleanup or health"))),
      count_(new Label({}, sans(12), Tone::Muted)), table_(new Table<Row>("topics", tr("Topics"), 28)) {
    count_->setObjectName("count");
    addColumns();
    table_->keyOf = [](const Row& row) { return RowKey{row.name}; };
    table_->onChosen = [this, opens](const Row& row) {
        accept();
        opens == Opens::Here ? session_.selector.select(TopicName{row.name})
                             : session_.selector.reveal(TopicName{row.name});
    };
    QBoxLayout* line = addLine();
    line->addWidget(search_, 1);
    line->addWidget(count_);
    addList(table_, 420);
    offerClose();

    search_->steer(table_);
    connect(search_, &QLineEdit::textChanged, this, [this] {
        refresh();
        search_->goToFirst();
    });
    // Views come ten times a second, which is too often to sort thousands of rows, and to aim at one.
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::seconds(1));
    connect(&pause_, &QTimer::timeout, this, &TopicTableDialog::refresh);
    connect(&session.viewer, &Viewer::changed, this, [this] { pause_.isActive() ? void() : pause_.start(); });
    refresh();
    search_->setFocus();
}

void TopicTableDialog::addColumns() {
    const auto figure = [](const QString& text) { return Cell{text, Tone::Muted, Cell::Face::Mono}; };
    table_->addColumn({tr("Topic")}, [this](const Row& row) {
        return Cell{Format::text(row.name), Tone::Plain, Cell::Face::Strong,
                    session_.viewer.colorOf(row.name)};
    });
    table_->addNumberColumn({.title = tr("Partitions"), .width = 80}, &Row::partitions);
    table_->addNumberColumn({.title = tr("Replicas"), .width = 74, .meaning = Glossary::replicationFactor()},
                            &Row::replicas);
    table_->addNumberColumn(
        {.title = tr("Records"),
         .width = 112,
         .meaning =
             tr("The offsets that are kept. Markers, and records that compaction has removed, count too.")},
        &Row::records);
    table_->addColumn(
        {tr("Size"), 86, 1, Qt::AlignRight, tr("Of one copy of each partition.")},
        [figure](const Row& row) {
            return figure(row.bytes == 0 && row.records > 0 ? "–" : Format::bytes(row.bytes));
        },
        &Row::bytes);
    table_->addNumberColumn(
        {.title = tr("Records/s"), .width = 90, .meaning = tr("How fast the high watermarks rise.")},
        [](const Row& row) { return std::llround(row.rate); });
    table_->addColumn({.title = tr("Cleanup"), .width = 130, .meaning = "cleanup.policy"},
                      [](const Row& row) { return Cell{row.cleanup, Tone::Muted}; });
    table_->addColumn(
        {.title = tr("Health"), .width = 140, .meaning = tr("That of its worst partition.")},
        [](const Row& row) {
            const Status status = Wording::partition(row.health);
            return Cell{status.text, status.tone};
        },
        [](const Row& row) { return -int64_t{std::to_underlying(row.health)}; });
}

TopicTableDialog::Row TopicTableDialog::rowOf(const cluster::ClusterView& view,
                                              const cluster::TopicView& topic, const QString& cleanup) {
    const auto own = topic.configs.find("cleanup.policy");
    Row row{.name = topic.name,
            .partitions = std::ssize(topic.partitions),
            .replicas = topic.partitions.empty() ? 0 : std::ssize(topic.partitions.front().replicas),
            .cleanup = own != topic.configs.end() ? Format::text(own->second) : cleanup};
    for (const cluster::PartitionView& partition : topic.partitions) {
        int64_t largest = 0;
        for (const cluster::ReplicaView& replica : partition.replicas) {
            largest = std::max(largest, replica.report ? replica.report->bytes : 0);
        }
        const ReplicaReport* leader = reportOf(partition, partition.leader);
        row.bytes += leader != nullptr ? leader->bytes : largest;
        row.records += partition.highWatermark - partition.logStart;
        row.rate += partition.recordsPerSecond;
        row.health = std::max(row.health, cluster::healthOf(view, topic, partition));
    }
    return row;
}

void TopicTableDialog::refresh() {
    const cluster::ClusterView& view = session_.viewer.view();
    const QString cleanup = SettingLists::inheritedCleanup(view);
    const SearchWords search = search_->search();
    std::vector<Row> rows;
    int64_t all = 0;
    for (const cluster::TopicView& topic : view.topics) {
        if (session_.viewer.shows(topic)) {
            ++all;
            rows.push_back(rowOf(view, topic, cleanup));
        }
    }
    // Names come first: "al" should not find every topic that is healthy.
    const auto textOf = [](const Row& row, bool onlyName) {
        const QString name = Format::text(row.name);
        return SearchWords::fold(
            onlyName ? name : name + ' ' + row.cleanup + ' ' + Wording::partition(row.health).text);
    };
    const bool byName =
        std::ranges::any_of(rows, [&](const Row& row) { return search.findsAll(textOf(row, true)); });
    std::erase_if(rows, [&](const Row& row) { return !search.findsAll(textOf(row, byName)); });
    count_->setText(search.isEmpty() ? tr("%Ln topic(s)", nullptr, howMany(all))
                                     : tr("%L1 of %Ln topic(s)", nullptr, howMany(all)).arg(rows.size()));
    table_->setPlaceholder(all == 0 ? tr("No topics yet") : tr("No topic matches that."));
    table_->setRows(std::move(rows));
}

} // namespace vitrine::ui
