#pragma once

#include "core/control/record_files/record_files.h"

namespace vitrine::drill {

enum class Promise : uint8_t { AtLeastOnce, ExactlyOnce };

/// Where a record holds its id.
struct IdPlace {
    enum class Kind : uint8_t { Key, Header, Field };

    Kind kind = Kind::Field;
    /// A header's name, or a field's path with dots.
    std::string name = "id";
};

/// What a program is held to. They name no command, so that they can come from a file.
struct Terms {
    /// Without any, the program is a producer.
    std::vector<std::string> inputs;
    /// Without any, a command prints the output's ids.
    std::vector<std::string> outputs;
    Promise promise = Promise::AtLeastOnce;
    bool ordered = false;

    /// The inputs are copies of these, each with a new id. Without any, they hold only the id.
    record_files::Records patterns;
    /// With one, the inputs are sent as Avro, by its latest schema.
    std::string subject;
    IdPlace id;
    IdPlace outputId;

    uint64_t seed = 1;
    /// Each is a strike's name, or several with `+` between. Without any, all strikes.
    std::vector<std::string> strikes;
    /// Until the drill has lasted this long, it goes on with combinations of strikes.
    Duration length{};
    /// How long a program that shows no sign of work may take for its first output.
    Duration startPatience = 30s;

    bool isProducer() const { return inputs.empty(); }
};

} // namespace vitrine::drill
