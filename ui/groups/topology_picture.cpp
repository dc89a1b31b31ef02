#include "ui/groups/topology_picture.h"

#include "core/observe/view/task_copies.h"
#include "ui/model/format.h"

#include <QRegularExpression>
#include <set>

namespace vitrine::ui {

using cluster::ChangelogLag;

class TopologyPicture::Builder {
public:
    Builder(TopologyPicture& picture, const cluster::ClusterView& view, const cluster::GroupView& group)
        : picture_(picture), view_(view), group_(group), instances_(cluster::instancesOf(view, group)) {}

    void build() {
        for (const cluster::StreamsInstance& instance : instances_) {
            if (picture_.instances.size() < maxInstances) {
                picture_.instances.push_back({Format::member(instance.name),
                                              tr("%Ln thread(s)", nullptr, howMany(instance.members)),
                                              instance.members.front()->clientId});
            }
        }
        for (const SubtopologyReport& subtopology : group_.topology->subtopologies) {
            waiting_.push_back(&subtopology);
        }
        // Their ids are numbers.
        std::ranges::stable_sort(waiting_, {}, [](const SubtopologyReport* each) { return each->id.size(); });
        while (!waiting_.empty() && picture_.rows.size() < maxRows) {
            addSubtopology(takeNext());
        }
        for (const auto& [writer, sink] : sinks_) {
            if (const auto row = topicRows_.find(sink); row != topicRows_.end()) {
                picture_.arrows.push_back({writer, row->second});
            }
        }
        const int instancesLeft = howMany(instances_) - howMany(picture_.instances);
        picture_.omitted = Format::dotted(
            {waiting_.empty() ? QString() : tr("%Ln more subtopolog(y|ies)", nullptr, howMany(waiting_)),
             instancesLeft == 0 ? QString() : tr("%Ln more instance(s)", nullptr, instancesLeft)});
    }

private:
    /// The first whose inputs have all their writers above it. In a loop, simply the first.
    const SubtopologyReport& takeNext() {
        std::set<std::string_view> unwritten;
        for (const SubtopologyReport* each : waiting_) {
            unwritten.insert(each->repartitionSinks.begin(), each->repartitionSinks.end());
        }
        auto next = std::ranges::find_if(waiting_, [&](const SubtopologyReport* each) {
            return std::ranges::none_of(each->repartitionSources,
                                        [&](const std::string& topic) { return unwritten.contains(topic); });
        });
        next = next != waiting_.end() ? next : waiting_.begin();
        const SubtopologyReport* taken = *next;
        waiting_.erase(next);
        return *taken;
    }

    size_t add(Row row) {
        picture_.rows.push_back(std::move(row));
        return picture_.rows.size() - 1;
    }

    /// `app-KSTREAM-AGGREGATE-STATE-STORE-0000000002-changelog` becomes `aggregate-2-changelog`.
    QString shortNameOf(const std::string& internalTopic) const {
        static const QRegularExpression generated(
            "^K(?:STREAM|TABLE)-([A-Z-]+?)(?:-STATE-STORE)?-0*(\\d+.*)$");
        const bool isPrefixed = internalTopic.starts_with(group_.id + '-');
        const QString name = Format::text(internalTopic.substr(isPrefixed ? group_.id.size() + 1 : 0));
        const QRegularExpressionMatch parts = generated.match(name);
        return parts.hasMatch() ? QString(parts.captured(1).toLower() + '-' + parts.captured(2)) : name;
    }

    Row topicRow(Row::Kind kind, const std::string& name, bool isInternal, const QString& meaning) const {
        const cluster::TopicView* topic = view_.topic(name);
        return {.kind = kind,
                .topic = name,
                .exists = topic != nullptr,
                .title = isInternal ? shortNameOf(name) : Format::text(name),
                .aside = topic != nullptr ? tr("%Ln partition(s)", nullptr, howMany(topic->partitions))
                         : isInternal     ? tr("not created yet")
                                          : tr("does not exist"),
                .tone = topic != nullptr || isInternal ? Tone::Muted : Tone::Warning,
                .meaning = Format::text(name) + '\n' + meaning};
    }

    void addInputs(const std::vector<std::string>& topics, bool areInternal, std::vector<size_t>& rows) {
        const QString meaning =
            areInternal
                ? tr("A repartition topic. It brings all records with the same new key to the same task.")
                : tr("A source topic of the application.");
        for (const std::string& name : topics) {
            if (!topicRows_.contains(name) && picture_.rows.size() < maxRows) {
                topicRows_[name] = add(topicRow(Row::Kind::Topic, name, areInternal, meaning));
            }
            if (const auto found = topicRows_.find(name); found != topicRows_.end()) {
                rows.push_back(found->second);
            }
        }
    }

    void addSubtopology(const SubtopologyReport& subtopology) {
        std::vector<size_t> inputs;
        addInputs(subtopology.repartitionSources, true, inputs);
        addInputs(subtopology.sourceTopics, false, inputs);
        const size_t row = add(subtopologyRow(subtopology));
        for (const size_t input : inputs) {
            picture_.arrows.push_back({input, row});
        }
        for (const std::string& changelog : subtopology.changelogs) {
            if (picture_.rows.size() < 2 * maxRows) {
                picture_.arrows.push_back({row, add(changelogRow(subtopology, changelog))});
            }
        }
        for (const std::string& sink : subtopology.repartitionSinks) {
            sinks_.emplace_back(row, sink);
        }
    }

    /// Calls `visit(copy, cell)` for each copy of the subtopology's tasks in that role. The cell is null if
    /// there is no room for its chip.
    void forEachCopy(const SubtopologyReport& subtopology, bool active, Row& row,
                     const std::function<void(const cluster::TaskCopy&, Cell*)>& visit) const {
        row.cells.resize(picture_.instances.size());
        for (size_t index = 0; index < instances_.size(); ++index) {
            Cell* cell = index < row.cells.size() ? &row.cells[index] : nullptr;
            for (const cluster::TaskCopy& copy : instances_[index].copies) {
                if (copy.task.subtopology != subtopology.id || copy.active != active) {
                    continue;
                }
                const bool isFull = cell != nullptr && cell->chips.size() == maxChips;
                if (isFull) {
                    ++cell->more;
                }
                visit(copy, isFull ? nullptr : cell);
            }
        }
    }

    Row subtopologyRow(const SubtopologyReport& subtopology) const {
        Row row{.kind = Row::Kind::Subtopology,
                .title = tr("Subtopology %1").arg(Format::text(subtopology.id)),
                .meaning = tr("Processing steps that pass records on directly. It runs as one task for each "
                              "partition of its inputs.")};
        int unassigned = subtopology.tasks;
        forEachCopy(subtopology, true, row, [&](const cluster::TaskCopy& copy, Cell* cell) {
            --unassigned;
            if (cell != nullptr) {
                cell->chips.push_back(activeChip(copy));
            }
        });
        const bool waits = unassigned > 0 && !instances_.empty();
        row.tone = waits ? Tone::Warning : Tone::Muted;
        row.aside = waits                   ? tr("%Ln unassigned", nullptr, unassigned)
                    : subtopology.tasks > 0 ? tr("%Ln task(s)", nullptr, subtopology.tasks)
                                            : QString();
        return row;
    }

    Row changelogRow(const SubtopologyReport& subtopology, const std::string& changelog) const {
        Row row =
            topicRow(Row::Kind::Changelog, changelog, true,
                     tr("A changelog. Active tasks write each change of their state to it, and standby tasks "
                        "read it. Its lag is that of the standby that is furthest behind."));
        std::optional<ChangelogLag> worst;
        forEachCopy(subtopology, false, row, [&](const cluster::TaskCopy& copy, Cell* cell) {
            const auto lag = std::ranges::find(copy.lags, changelog, &ChangelogLag::changelog);
            const auto rank = [](const ChangelogLag& each) {
                return std::pair(each.source == ChangelogLag::Source::Unknown, each.lag);
            };
            if (!worst || rank(*worst) < rank(*lag)) {
                worst = *lag;
            }
            if (cell != nullptr) {
                cell->chips.push_back(standbyChip(copy, *lag));
            }
        });
        if (row.exists) {
            row.aside = !worst                                           ? tr("no standby")
                        : worst->source == ChangelogLag::Source::Unknown ? tr("lag unknown")
                                                                         : tr("lag %1").arg(figureOf(*worst));
            row.tone = worst ? toneOf(*worst) : Tone::Muted;
        }
        return row;
    }

    static QString figureOf(const ChangelogLag& lag) {
        return lag.source == ChangelogLag::Source::Unknown       ? "?"
               : lag.source == ChangelogLag::Source::ReportedSum ? u'≤' + Format::number(lag.lag)
                                                                 : Format::number(lag.lag);
    }

    static Tone toneOf(const ChangelogLag& lag) {
        // The default of streams.acceptable.recovery.lag, up to which Kafka calls a copy caught up.
        constexpr int64_t acceptable = 10'000;
        return lag.source == ChangelogLag::Source::Unknown ? Tone::Muted
               : lag.lag > acceptable                      ? Tone::Warning
                                                           : Tone::Good;
    }

    static Chip activeChip(const cluster::TaskCopy& copy) {
        Chip chip{.task = Format::text(cluster::taskName(copy.task)), .clientId = copy.member->clientId};
        chip.meaning = tr("Task %1 is active in %2.").arg(chip.task, Format::text(chip.clientId));
        if (!copy.lags.empty()) {
            int64_t left = 0;
            for (const ChangelogLag& lag : copy.lags) {
                left += lag.lag;
            }
            chip.lag = Format::number(left);
            chip.tone = Tone::Warning;
            chip.meaning += '\n' + tr("It is restoring its state. Offsets still to read: %1.").arg(chip.lag);
        }
        return chip;
    }

    static QString explanationOf(const ChangelogLag& lag) {
        switch (lag.source) {
        case ChangelogLag::Source::Fetched:
            return tr("Offsets of the changelog that it has yet to fetch: %1.").arg(figureOf(lag));
        case ChangelogLag::Source::Reported:
        case ChangelogLag::Source::ReportedSum:
            return tr("It last reported a lag of %1. By default, it reports once a minute.")
                .arg(figureOf(lag));
        case ChangelogLag::Source::Unknown:
            break;
        }
        return tr("Its lag is unknown. It has not reported one, and was not seen to fetch any record.");
    }

    static Chip standbyChip(const cluster::TaskCopy& copy, const ChangelogLag& lag) {
        const QString task = Format::text(cluster::taskName(copy.task));
        return {task, figureOf(lag), toneOf(lag),
                tr("Task %1 is a standby in %2.").arg(task, Format::text(copy.member->clientId)) + '\n' +
                    explanationOf(lag),
                copy.member->clientId};
    }

    TopologyPicture& picture_;
    const cluster::ClusterView& view_;
    const cluster::GroupView& group_;
    const std::vector<cluster::StreamsInstance> instances_;
    std::vector<const SubtopologyReport*> waiting_;
    std::map<std::string, size_t> topicRows_;
    std::vector<std::pair<size_t, std::string>> sinks_;
};

TopologyPicture::TopologyPicture(const cluster::ClusterView& view, const cluster::GroupView& group) {
    if (group.topology) {
        Builder(*this, view, group).build();
    }
}

QString TopologyPicture::spoken() const {
    QStringList lines;
    for (const Row& row : rows) {
        QStringList parts{Format::dotted({row.title, row.aside})};
        for (size_t index = 0; index < row.cells.size(); ++index) {
            QStringList chips;
            for (const Chip& chip : row.cells[index].chips) {
                chips += chip.lag.isEmpty() ? chip.task : QString("%1 (%2)").arg(chip.task, chip.lag);
            }
            if (!chips.isEmpty()) {
                parts += instances[index].name + ": " + chips.join(", ");
            }
        }
        lines += parts.join(" | ");
    }
    if (!omitted.isEmpty()) {
        lines += omitted;
    }
    return lines.join('\n');
}

} // namespace vitrine::ui
