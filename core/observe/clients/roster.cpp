#include "core/observe/clients/roster.h"

#include "core/base/random.h"

namespace vitrine::clients {

using cluster::ClientKey;
using cluster::ClientProcess;

namespace {

constexpr size_t maxBytesOfClients = size_t{4} * 1024 * 1024;
/// So that one client that names everything cannot drive out the others.
constexpr size_t maxBytesOfAClient = size_t{128} * 1024;
constexpr size_t maxConnections = 16'384;
constexpr size_t maxClosedConnections = 4096;
constexpr size_t maxMissed = 128;

// What each takes besides its text, with its node in a map and its entries in the indexes.
constexpr size_t bytesOfAClient = sizeof(Known) + 300;
constexpr size_t bytesOfAName = 96;
constexpr size_t bytesOfATie = sizeof(GroupTie) + 350;
constexpr size_t bytesOfAFetcher = 160;

} // namespace

Roster::Identity Roster::identityOf(const std::string& clientId, const ClientProcess& process,
                                    const std::string& host) {
    return {stableHash(clientId), process.pid,
            process.pid != 0 ? static_cast<uint64_t>(process.startTicks) : stableHash(host)};
}

bool Roster::makeRoom(size_t bytes, ClientKey spared) {
    for (auto oldest = departed_.begin(); bytes_ + bytes > maxBytesOfClients && oldest != departed_.end();) {
        if (oldest->second == spared) {
            ++oldest;
            continue;
        }
        const auto entry = clients_.extract(oldest->second);
        const Known& gone = entry.mapped();
        for (const auto& [group, tie] : gone.ties) {
            const auto tied = tied_.find(stableHash(group));
            if (tied != tied_.end() && tied->second.erase(entry.key()) > 0 && tied->second.empty()) {
                tied_.erase(tied);
            }
        }
        keys_.erase(identityOf(gone.client.clientId, gone.client.process, gone.host));
        bytes_ -= gone.bytes;
        oldest = departed_.erase(oldest);
    }
    return bytes_ + bytes <= maxBytesOfClients;
}

bool Roster::afford(Known& known, size_t bytes) {
    if (known.bytes + bytes > maxBytesOfAClient || !makeRoom(bytes, known.client.key)) {
        known.isPartial = true;
        return false;
    }
    known.bytes += bytes;
    bytes_ += bytes;
    return true;
}

void Roster::addName(Known& known, std::set<std::string>& names, const std::string& name) {
    if (names.size() < notes::maxTopics && !names.contains(name) &&
        afford(known, bytesOfAName + name.size())) {
        names.insert(name);
    }
}

GroupTie* Roster::tie(Known& known, const std::string& group) {
    if (!known.ties.contains(group)) {
        if (!afford(known, bytesOfATie + group.size())) {
            return nullptr;
        }
        tied_[stableHash(group)].insert(known.client.key);
    }
    return &known.ties[group];
}

const std::set<ClientKey>* Roster::tiedTo(const std::string& group) const {
    return findIn(tied_, stableHash(group));
}

Known* Roster::clientOn(const ConnectionKey& key) {
    const Connection* found = connection(key);
    return found != nullptr && found->closedAt == noTimestamp ? find(found->client) : nullptr;
}

// A short-lived program may close a connection before it is looked up. That one is the same client's only if
// just one client with that id has appeared in the last moment: an older one would be blamed for each `kcat`.
Known* Roster::newcomerLike(const notes::Connected& connected) {
    constexpr int64_t momentMs = 1000;
    Known* like = nullptr;
    for (auto entry = clients_.rbegin();
         entry != clients_.rend() && entry->second.client.firstSeen >= connected.time - momentMs; ++entry) {
        Known& known = entry->second;
        if (known.client.process.pid != 0 && known.client.clientId == connected.clientId &&
            known.host == connected.peer.host && std::exchange(like, &known) != nullptr) {
            return nullptr;
        }
    }
    return like;
}

Known* Roster::findOrAdd(const notes::Connected& connected, const ClientProcess& process) {
    const Identity identity = identityOf(connected.clientId, process, connected.peer.host);
    if (const ClientKey* key = findIn(keys_, identity)) {
        return find(*key);
    }
    const size_t bytes = bytesOfAClient + connected.clientId.size() + process.command.size();
    if (!makeRoom(bytes, cluster::noClient)) {
        return nullptr;
    }
    const ClientKey key{++lastKey_};
    keys_[identity] = key;
    bytes_ += bytes;
    Known& known = clients_[key];
    known.client = {
        .key = key, .clientId = connected.clientId, .process = process, .firstSeen = connected.time};
    known.host = connected.peer.host;
    known.bytes = bytes;
    return &known;
}

void Roster::connect(NodeId node, const notes::Connected& connected) {
    const ConnectionKey key{node, connected.connection};
    // The note that the broker had started again was dropped.
    if (connections_.contains(key)) {
        closeAll(node, connected.time);
        forgetAll(node);
    }
    if (connections_.size() >= maxConnections) {
        return;
    }
    const ClientProcess process = processes_.find(connected.peer, connected.listener);
    const bool isMissed = process.kind == ClientProcess::Kind::Unknown && process.pid == 0;
    if (process.pid != 0 && !keys_.contains(identityOf(connected.clientId, process, {}))) {
        // Its earlier connections may have been missed, and are quickly found now.
        for (auto entry = missed_.begin(); entry != missed_.end();) {
            const auto& [other, missed] = *entry++;
            if (missed.connected.clientId == connected.clientId) {
                lookAgain(ConnectionKey(other), missed.nextLook);
            }
        }
    }
    Known* known = isMissed ? newcomerLike(connected) : nullptr;
    known = known != nullptr ? known : findOrAdd(connected, process);
    if (known != nullptr) {
        open(*known, key, connected.time);
        if (isMissed && missed_.size() < maxMissed) {
            missed_[key] = {connected, connected.time};
        }
    }
}

void Roster::lookAgain(const ConnectionKey& key, Timestamp now) {
    constexpr int64_t shortestPauseMs = 100;
    constexpr int64_t patienceMs = int64_t{5} * 60 * 1000;
    Missed* missed = findIn(missed_, key);
    if (missed == nullptr || now < missed->nextLook) {
        return;
    }
    const int64_t ageMs = now - missed->connected.time;
    missed->nextLook = now + std::max(ageMs, shortestPauseMs);
    if (const ClientProcess process = processes_.find(missed->connected.peer, missed->connected.listener);
        process.pid != 0) {
        settle(key, process);
    } else if (ageMs > patienceMs) {
        missed_.erase(key);
    }
}

void Roster::settle(const ConnectionKey& key, const ClientProcess& process) {
    const notes::Connected connected = std::move(missed_.extract(key).mapped().connected);
    Known& holder = clients_.at(connections_.at(key).client);
    const Identity identity = identityOf(connected.clientId, process, {});
    if (holder.client.process.pid == 0 && !holder.hasBeenAway && !keys_.contains(identity)) {
        // It keeps its key, and so all that is known of it.
        keys_.erase(identityOf(connected.clientId, holder.client.process, holder.host));
        keys_[identity] = holder.client.key;
        holder.client.process = process;
    } else if (Known* found = findOrAdd(connected, process); found != nullptr && found != &holder) {
        end(key, connected.time, true);
        open(*found, key, connected.time);
    }
}

void Roster::open(Known& known, const ConnectionKey& key, Timestamp time) {
    connections_[key] = {known.client.key};
    if (known.client.connections++ == 0) {
        departed_.erase({known.client.lastSeen, known.client.key});
    }
    known.client.lastSeen = std::max(known.client.lastSeen, time);
    known.lastOpened = std::max(known.lastOpened, time);
}

void Roster::setFetching(const ConnectionKey& key, const std::set<std::string>& topics) {
    Known* known = clientOn(key);
    if (known == nullptr) {
        return;
    }
    if (const auto before = fetching_.extract(key)) {
        for (const uint64_t topic : before.mapped()) {
            if (--known->fetchers[{topic, key.first}] == 0) {
                known->fetchers.erase({topic, key.first});
            }
        }
        known->bytes -= bytesOfAFetcher * before.mapped().size();
        bytes_ -= bytesOfAFetcher * before.mapped().size();
    }
    for (const std::string& topic : topics) {
        addName(*known, known->client.readsFrom, topic);
        if (afford(*known, bytesOfAFetcher)) {
            ++known->fetchers[{fetching_[key].emplace_back(stableHash(topic)), key.first}];
        }
    }
}

void Roster::end(const ConnectionKey& key, Timestamp time, bool byClient) {
    setFetching(key, {});
    missed_.erase(key);
    // A client is forgotten only once it has no connection.
    Known& known = clients_.at(connections_.at(key).client);
    connections_.at(key).closedAt = time;
    for (auto& [group, tie] : known.ties) {
        if (tie.consumers.erase(key) > 0 && byClient) {
            tie.lapsedAt = time;
        }
    }
    known.client.lastSeen = std::max(known.client.lastSeen, time);
    if (--known.client.connections == 0) {
        departed_.emplace(known.client.lastSeen, known.client.key);
        known.hasBeenAway = true;
    }
}

void Roster::close(const ConnectionKey& key, Timestamp time) {
    if (const Connection* found = connection(key); found == nullptr || found->closedAt != noTimestamp) {
        return;
    }
    end(key, time, true);
    remember(key);
}

void Roster::remember(const ConnectionKey& key) {
    closed_.push_back(key);
    if (closed_.size() > maxClosedConnections) {
        connections_.erase(closed_.front());
        closed_.pop_front();
    }
}

void Roster::closeAll(NodeId node, Timestamp time) {
    std::vector<ConnectionKey> open;
    for (auto entry = connections_.lower_bound({node, 0});
         entry != connections_.end() && entry->first.first == node; ++entry) {
        if (entry->second.closedAt == noTimestamp) {
            open.push_back(entry->first);
        }
    }
    for (const ConnectionKey& key : open) {
        end(key, time, false);
        remember(key);
    }
}

void Roster::forgetAll(NodeId node) {
    std::erase_if(connections_, [&](const auto& entry) { return entry.first.first == node; });
    std::erase_if(closed_, [&](const ConnectionKey& key) { return key.first == node; });
}

} // namespace vitrine::clients
