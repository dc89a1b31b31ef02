#include "core/observe/clients/library.h"

namespace vitrine::clients {

void inferLibrary(Known& known, const notes::Requests& run) {
    using protocol::ApiKey;
    cluster::Client& client = known.client;
    const std::string& id = client.clientId;
    const auto runs = [&](std::string_view program) { return client.process.command.starts_with(program); };
    const auto is = [&](ApiKey api, int16_t version) {
        return run.apiKey == raw(api) && run.version == version;
    };
    const std::string* assignor = findIn(client.settings, "partition.assignment.strategy");

    // By its default client id, its assignor's name, or the last ApiVersions that has no room for a name.
    if (id == "kafkajs" || (assignor != nullptr && *assignor == "RoundRobinAssigner") ||
        (is(ApiKey::ApiVersions, 2) && (runs("node") || runs("bun") || runs("deno")))) {
        client.library = "kafkajs";
    } else if (id == "sarama") {
        client.library = "sarama";
    } else if (is(ApiKey::Metadata, 0) && runs("python") && known.times.contains(ApiKey::ApiVersions)) {
        // It follows its first ApiVersions with this, in case the broker ignores that. Other brokers may tell
        // of its later requests first.
        client.library = "kafka-python";
    }
    // Default client ids, such as `kafka-python-2.0.2` and `kafka-python-producer-1`.
    for (const std::string prefix : {"kafka-python-", "aiokafka-"}) {
        const std::string rest = id.starts_with(prefix) ? id.substr(prefix.size()) : "";
        const bool isVersion =
            rest.contains('.') && rest.find_first_not_of("0123456789.") == std::string::npos;
        if (isVersion || rest.starts_with("producer-")) {
            client.library = prefix.substr(0, prefix.size() - 1);
            client.libraryVersion = isVersion ? rest : "";
        }
    }
}

} // namespace vitrine::clients
