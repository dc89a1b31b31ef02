#include "ui/model/topic_colors.h"

#include "core/kafka/client/partitioner.h"
#include "ui/theme/theme.h"

#include <QCryptographicHash>
#include <QSettings>

#include <algorithm>

namespace vitrine::ui {
namespace {

constexpr size_t mostColorsKept = 20'000;

QSettings colorFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "vitrine", "topic-colors"};
}

/// So that the file does not tell the names of an attached cluster's topics.
QString digestOf(const cluster::TopicView& topic) {
    const auto identity = QByteArray::fromStdString(topic.name + ' ' + topic.id.toString());
    return QCryptographicHash::hash(identity, QCryptographicHash::Sha256).first(6).toHex();
}

std::map<QString, size_t> storedColors() {
    std::map<QString, size_t> stored;
    for (const QString& entry : colorFile().value("colors").toStringList()) {
        stored[entry.section(':', 0, 0)] = entry.section(':', 1).toUInt() % Colors::topicCount;
    }
    return stored;
}

/// The least used, and among those the nearest to the one that its name suggests.
size_t freshColor(std::string_view name, std::span<const int> uses) {
    auto index = static_cast<size_t>(client::partitionForKey(name, Colors::topicCount));
    while (uses[index] > std::ranges::min(uses)) {
        index = (index + 1) % uses.size();
    }
    return index;
}

} // namespace

TopicColors::~TopicColors() {
    if (!remembered_) {
        return;
    }
    // Another window may have stored its own meanwhile.
    const std::map<QString, size_t> before = storedColors();
    std::map<QString, size_t> all = before.size() < mostColorsKept ? before : std::map<QString, size_t>();
    for (const QString& digest : met_) {
        all[digest] = remembered_->at(digest);
    }
    QStringList entries;
    for (const auto& [digest, index] : all) {
        entries << digest + ':' + QString::number(index);
    }
    if (all != before) {
        colorFile().setValue("colors", entries);
    }
}

void TopicColors::update(const cluster::ClusterView& view) {
    if (met_.size() > view.topics.size() + mostColorsKept) {
        std::erase_if(byName_, [&](const auto& entry) { return view.topic(entry.first) == nullptr; });
    }
    std::array<int, Colors::topicCount> uses{};
    std::vector<const cluster::TopicView*> arrived;
    for (const cluster::TopicView& topic : view.topics) {
        if (const auto known = byName_.find(topic.name);
            known != byName_.end() && known->second.topicId == topic.id) {
            ++uses.at(known->second.index);
        } else if (!topic.internal) {
            arrived.push_back(&topic);
        }
    }
    if (!arrived.empty()) {
        give(arrived, uses);
    }
}

void TopicColors::give(const std::vector<const cluster::TopicView*>& topics, std::span<int> uses) {
    std::map<QString, size_t>& remembered = remembered_ ? *remembered_ : remembered_.emplace(storedColors());
    // Those that have had a colour come first, so that a new one does not take it.
    for (const bool areNew : {false, true}) {
        for (const cluster::TopicView* topic : topics) {
            if (const QString digest = digestOf(*topic); remembered.contains(digest) != areNew) {
                const size_t index =
                    remembered.try_emplace(digest, freshColor(topic->name, uses)).first->second;
                byName_[topic->name] = {topic->id, index};
                met_.insert(digest);
                ++uses[index];
            }
        }
    }
}

QColor TopicColors::of(std::string_view topic) const {
    const auto found = byName_.find(topic);
    return found == byName_.end() ? colors().muted : colors().topics.at(found->second.index);
}

} // namespace vitrine::ui
