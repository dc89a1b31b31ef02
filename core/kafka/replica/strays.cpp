#include "core/kafka/replica/strays.h"

#include "core/events/sink.h"
#include "core/kafka/log/layout.h"
#include "core/kafka/log/segment.h"
#include "core/kafka/log/stray.h"

namespace vitrine::replica {
namespace {

enum class Fate : uint8_t { Keep, Delete, SetAside };

/// Whether a file of this kind has anything in it.
bool hasAny(FileSystem& files, const TopicPartition& name, std::string_view suffix) {
    return std::ranges::any_of(files.list(name.toString()), [&](const std::string& file) {
        return file.ends_with(suffix) && files.open(log::pathIn(name, file))->size() > 0;
    });
}

// The name is not enough: the topic may have been deleted and created again while this broker was down.
Fate fateOf(FileSystem& files, const metadata::Image& image, NodeId self, const TopicPartition& name) {
    const auto manifest =
        log::Manifest::parse(log::contentsOf(files, log::pathIn(name, log::manifestFileName)));
    const auto id = manifest ? manifest->topicId : log::readTopicId(files, name);
    const metadata::Topic* topic = image.topic(name.topic);
    const metadata::PartitionState* state = image.partition(name);
    if (id && image.wasDeleted(*id)) {
        return Fate::Delete;
    }
    const bool isOurs = state != nullptr && metadata::contains(state->replicas, self);
    if (isOurs && id == topic->id) {
        return Fate::Keep;
    }
    const bool hasIdFile = files.exists(log::pathIn(name, log::topicIdFileName));
    // A power cut can empty the id of a log that was never synced, which may be that of an earlier topic.
    const bool mayBeEarlier = id || (hasIdFile && !hasAny(files, name, log::snapshotSuffix));
    if (isOurs && !mayBeEarlier) {
        return Fate::Keep;
    }
    // Somebody else's folder may have a name like a partition's.
    const bool isEmptyLog = !hasAny(files, name, log::Segment::logSuffix) && hasIdFile;
    return isEmptyLog ? Fate::Delete : Fate::SetAside;
}

} // namespace

std::set<TopicPartition> clearStrays(Env& env, const metadata::Image& image, NodeId self) {
    std::set<TopicPartition> setAside;
    for (const std::string& directory : env.files().list("")) {
        const auto name = log::parseDirectoryName(directory);
        const Fate fate =
            name && name->topic != metadataTopic ? fateOf(env.files(), image, self, *name) : Fate::Keep;
        if (fate == Fate::Delete) {
            env.files().remove(directory);
        } else if (fate == Fate::SetAside) {
            log::Stray stray(env.files(), name.value());
            stray.keepAll();
            env.events().record(events::LogSetAside{name.value(), stray.directory()}, causes::Startup{});
            setAside.insert(name.value());
        }
    }
    return setAside;
}

} // namespace vitrine::replica
