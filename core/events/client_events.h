#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <map>

// What clients do, and what is done to them. An `api` is spelled as `--api` takes it, such as
// `offset-commit`, and an `error` as Kafka spells it. Client ids, reasons and messages are users' text.

namespace vitrine::events {

/// With an error that is no part of a healthy cluster's talk. One that repeats is told only now and then.
struct RequestRefused {
    std::string clientId;
    std::string api;
    std::string error;
    /// Empty where the request names none.
    std::string topic;
    std::string group;
    /// How often, since it was last told.
    int64_t count = 1;
    VITRINE_FIELDS(RequestRefused, clientId, api, error, topic, group, count)
};

/// It left, or the coordinator gave up on it: the cause says which.
struct MemberRemoved {
    std::string group;
    std::string member;
    std::string clientId;
    /// The client's own words (KIP-800), if it sent any.
    std::string reason;
    VITRINE_FIELDS(MemberRemoved, group, member, clientId, reason)
};

struct SettingsChanged {
    /// `topic`, `broker` or `group`.
    std::string resource;
    /// Empty for the defaults of all brokers.
    std::string name;
    /// One without a value went back to its default. A secret's value is `[hidden]`.
    std::map<std::string, std::optional<std::string>> changes;
    VITRINE_FIELDS(SettingsChanged, resource, name, changes)
};

struct PartitionsAdded {
    std::string topic;
    int32_t from = 0;
    int32_t to = 0;
    VITRINE_FIELDS(PartitionsAdded, topic, from, to)
};

struct SchemaRegistered {
    std::string subject;
    int32_t version = 0;
    int32_t schemaId = 0;
    VITRINE_FIELDS(SchemaRegistered, subject, version, schemaId)
};

/// What happens to a request that a fault matches.
enum class RequestFate : uint8_t { Fail, Slow, Drop, Hold };

struct RequestFaultSet {
    RequestFate fate = RequestFate::Fail;
    std::string api;
    /// Empty for any client.
    std::string clientId;
    /// Without one, all.
    std::optional<int32_t> count;
    VITRINE_FIELDS(RequestFaultSet, fate, api, clientId, count)
};

struct RequestFaulted {
    RequestFate fate = RequestFate::Fail;
    std::string api;
    std::string clientId;
    /// Whether the broker did the work first.
    bool after = false;
    /// Of `Fail`, and of `Slow`.
    std::string error;
    int64_t ms = 0;
    VITRINE_FIELDS(RequestFaulted, fate, api, clientId, after, error, ms)
};

struct RequestsReleased {
    int32_t count = 0;
    VITRINE_FIELDS(RequestsReleased, count)
};

struct ClusterAged {
    int64_t ms = 0;
    VITRINE_FIELDS(ClusterAged, ms)
};

// The process of one of the user's own clients.
#define VITRINE_CLIENT_SIGNAL(Type)                                                                          \
    struct Type {                                                                                            \
        std::string clientId;                                                                                \
        int64_t pid = 0;                                                                                     \
        VITRINE_FIELDS(Type, clientId, pid)                                                                  \
    }
VITRINE_CLIENT_SIGNAL(ClientKilled);
VITRINE_CLIENT_SIGNAL(ClientFrozen);
VITRINE_CLIENT_SIGNAL(ClientThawed);
#undef VITRINE_CLIENT_SIGNAL

} // namespace vitrine::events
