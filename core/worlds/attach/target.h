#pragma once

#include "core/events/reports.h"

#include <array>

namespace vitrine::attach {

/// How to reach a cluster. It holds passwords, so it is never written anywhere.
struct Target {
    struct Tls {
        /// All three are PEM. Without authorities, the system's are trusted.
        std::string authorities;
        std::string certificates;
        std::string key;
    };

    struct Login {
        enum class Mechanism : uint8_t { Plain, ScramSha256, ScramSha512 };
        static constexpr auto names =
            std::to_array<std::string_view>({"PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"});

        Mechanism mechanism = Mechanism::Plain;
        std::string user;
        std::string password;
    };

    struct Registry {
        /// Without a user or a password in it. Empty if there is none.
        std::string url;
        /// `user:password`, or empty.
        std::string credentials;
        /// From `schema.registry.ssl.*`.
        Tls tls;
    };

    /// From a client's settings, in Java's spelling or librdkafka's. Files are relative to `directory`.
    /// Throws `std::runtime_error`, whose text holds no password.
    static Target of(const Settings& properties, const std::string& directory = {});
    /// From a `client.properties`, with `overrides` in the place of its own settings. Throws likewise.
    static Target load(const std::string& path, const Settings& overrides = {});

    /// At least one.
    std::vector<Endpoint> bootstrap;
    std::optional<Tls> tls;
    std::optional<Login> login;
    Registry registry;
};

} // namespace vitrine::attach
