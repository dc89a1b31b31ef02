#include "core/worlds/supervisor/watchers.h"

#include "core/base/pack.h"
#include "core/observe/clients/clients.h"
#include "core/observe/inspect/logs.h"
#include "core/worlds/os/read_only_disk.h"
#include "core/worlds/store/data_directory.h"

#include <algorithm>

namespace vitrine::live {
namespace {

constexpr Duration watchedTick = 100ms;
constexpr Duration unwatchedTick = 500ms;

} // namespace

Watchers::Watchers(LiveEnv& env, const cluster::ClusterSpec& spec, const std::filesystem::path& directory,
                   clients::ProcessTable& processes, Requests requests)
    : env_(env), requests_(std::move(requests)), fold_(spec),
      examiner_(processes,
                [directory](NodeId node, const auto& read) {
                    ReadOnlyDisk files(DataDirectory::logDirectory(directory, node));
                    inspect::FileLogs logs(files);
                    read(logs);
                }),
      file_(directory) {
    tick();
}

void Watchers::admit(Descriptor socket, bool owner) {
    const int64_t id = ++lastClient_;
    Link::Callbacks callbacks{
        .onFrame = [this, id](ByteView frame) { receive(id, frame); },
        .onClosed =
            [this, id] {
                setCapturing(clients_.at(id), false);
                if (clients_.extract(id).mapped().owner) {
                    requests_.shutDown();
                }
            },
        .onDrained =
            [this, id] {
                if (Client& client = clients_.at(id); client.interest == Interest::Behind) {
                    catchUp(client);
                }
            },
    };
    clients_[id] = {std::make_unique<Link>(env_.sockets().adopt(std::move(socket)), std::move(callbacks)),
                    owner};
}

void Watchers::receive(int64_t id, ByteView frame) {
    if (frame == messages::down) {
        requests_.shutDown();
        return;
    }
    Client& client = clients_.at(id);
    auto message = unpack<messages::FromClient>(frame);
    std::visit(Overloaded{
                   [&](messages::Subscribe&) {
                       if (!isWatched()) {
                           ticker_.start(watchedTick, [this] { tick(); });
                       }
                       catchUp(client);
                   },
                   [&](messages::Perform& request) { perform(id, std::move(request)); },
                   [&](messages::Ask& ask) {
                       collectNotes();
                       client.link->send(pack(messages::ToClient(
                           messages::Answered{ask.id, examiner_.answer(ask.query, *view())})));
                   },
                   [&](messages::KeepRunning&) { client.owner = false; },
                   [&](messages::Capture& capture) { setCapturing(client, capture.on); },
               },
               message);
}

void Watchers::perform(int64_t id, messages::Perform request) {
    requests_.perform(
        std::move(request.action), [this, id, asked = request.id](Result<cluster::Outcome> result) {
            if (const auto client = clients_.find(id); client != clients_.end()) {
                client->second.link->send(
                    pack(messages::ToClient(result ? messages::Done{asked, std::nullopt, std::move(*result)}
                                                   : messages::Done{asked, result.error()})));
            }
        });
}

void Watchers::catchUp(Client& client) {
    const auto& events = timeline_.events();
    std::vector<Event> missed(std::ranges::upper_bound(events, client.lastEvent, {}, &Event::id),
                              events.end());
    client.lastEvent = events.empty() ? 0 : events.back().id;
    client.interest = Interest::Following;
    client.link->send(pack(messages::ToClient(std::move(missed))));
    client.link->send(pack(messages::ToClient(messages::SavedFold{fold_.save()})));
}

void Watchers::broadcast(const messages::ToClient& message) {
    const Bytes frame = pack(message);
    const auto* events = std::get_if<std::vector<Event>>(&message);
    for (auto& [id, client] : clients_) {
        if (client.interest == Interest::Following && client.link->queuedBytes() > maxLagBytes) {
            client.interest = Interest::Behind;
        }
        if (client.interest == Interest::Following) {
            client.link->send(frame);
            client.lastEvent = events != nullptr ? events->back().id : client.lastEvent;
        }
    }
}

void Watchers::setCapturing(Client& client, bool on) {
    if (std::exchange(client.captures, on) != on) {
        requests_.capture(
            std::ranges::any_of(clients_, [](const auto& entry) { return entry.second.captures; }));
    }
}

// Messages are dropped early, so that they alone never make a client fall behind.
void Watchers::onMessage(WireMessage message) {
    const Bytes frame = pack(messages::ToClient(std::move(message)));
    for (auto& [id, client] : clients_) {
        if (client.captures && client.link->queuedBytes() < maxLagBytes / 4) {
            client.link->send(frame);
        }
    }
}

void Watchers::onMatch(NodeId broker, const notes::FaultMatch& match) {
    const clients::Clients& clients = examiner_.clients();
    const cluster::Client* client = clients.find(clients.clientOf(broker, match.connection));
    requests_.decide(broker, match, client != nullptr ? client->process.pid : 0);
}

bool Watchers::isWatched() const {
    return std::ranges::any_of(
        clients_, [](const auto& entry) { return entry.second.interest == Interest::Following; });
}

void Watchers::onEvent(Event event) {
    if (std::holds_alternative<events::ReplyLost>(event.body)) {
        onUpdate(cluster::updates::ReplyLost{event.node});
    }
    file_.add(event);
    const Event& added = timeline_.add(std::move(event));
    examiner_.onEvent(added);
    broadcast(std::vector{added});
}

void Watchers::onUpdate(cluster::Update update) {
    if (isWatched()) {
        broadcast(update);
    }
    examiner_.onUpdate(update);
    fold_.apply(std::move(update));
}

// Only a watcher that stays gets here, so that a command which wants one view does not pay for it.
void Watchers::examine() {
    if (isWatched() && env_.now() >= nextExamination_) {
        const Instant began = env_.now();
        const auto seen = view();
        if (auto applications = examiner_.examine(*seen); applications != *seen->applications) {
            onUpdate(cluster::updates::Examined{std::move(applications)});
        }
        // In a large cluster, it takes at most a twentieth of the supervisor's time.
        nextExamination_ = began + std::max(doctor::Examiner::period, 20 * (env_.now() - began));
    }
}

void Watchers::tick() {
    file_.flush();
    collectNotes();
    examine();
    onUpdate(cluster::updates::Tick{env_.wallClock(), examiner_.delivery()});
    ticker_.start(isWatched() ? watchedTick : unwatchedTick, [this] { tick(); });
}

void Watchers::dismiss(const Error& why) {
    tick();
    for (auto& [id, client] : clients_) {
        client.interest = Interest::None;
        client.link->send(pack(messages::ToClient(messages::Ended{why})));
    }
}

bool Watchers::hasSentAll() const {
    return std::ranges::all_of(clients_,
                               [](const auto& entry) { return entry.second.link->queuedBytes() == 0; });
}

} // namespace vitrine::live
