#pragma once

#include "core/base/ids.h"

#include <map>

namespace vitrine::metadata {

/// Every broker has this listener, and brokers reach each other by it.
inline constexpr auto interBrokerListener = "PLAINTEXT";

/// An address for each listener's name.
using Endpoints = std::map<std::string, Endpoint, std::less<>>;

/// A broker's ports. Clients that know the machine by another name, as from a container, get one of their
/// own.
struct Listeners {
    /// Where each listens.
    Endpoints bound;
    /// Where clients are told to find it.
    Endpoints advertised;
    VITRINE_FIELDS(Listeners, bound, advertised)

    void add(const std::string& name, const Endpoint& at, const Endpoint& knownAs) {
        bound[name] = at;
        advertised[name] = knownAs;
    }
};

/// These two convert from and to the lists in Kafka's messages.
Endpoints endpointsIn(const auto& list) {
    Endpoints endpoints;
    for (const auto& each : list) {
        endpoints[each.name] = {each.host, each.port};
    }
    return endpoints;
}

template <typename Entry>
std::vector<Entry> listOf(const Endpoints& endpoints) {
    std::vector<Entry> list;
    for (const auto& [name, endpoint] : endpoints) {
        list.push_back({name, endpoint.host, endpoint.port});
    }
    return list;
}

} // namespace vitrine::metadata
