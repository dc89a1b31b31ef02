#include "core/kafka/broker/apis.h"
#include "core/kafka/protocol/messages/list_config_resources.h"

#include <fmt/format.h>

namespace vitrine::broker {

using namespace protocol;

namespace {

/// Kafka's numbers. There are no subscriptions to client metrics here, so none is ever listed.
enum ListedType : int8_t { OfTopic = 2, OfBroker = 4, OfLogger = 8, OfClientMetrics = 16, OfGroup = 32 };

ListConfigResourcesResponse listConfigResources(const metadata::Image& image,
                                                const ListConfigResourcesRequest& request,
                                                const rpc::Context& context) {
    const std::set<int8_t> known =
        context.version == 0 ? std::set<int8_t>{OfClientMetrics}
                             : std::set<int8_t>{OfTopic, OfBroker, OfLogger, OfClientMetrics, OfGroup};
    const std::set<int8_t> wanted =
        request.resourceTypes.empty()
            ? known
            : std::set<int8_t>(request.resourceTypes.begin(), request.resourceTypes.end());
    if (!std::ranges::includes(known, wanted)) {
        return {.errorCode = ErrorCode::UnsupportedVersion};
    }
    ListConfigResourcesResponse response;
    const auto add = [&](ListedType type, const std::string& name) {
        if (wanted.contains(type)) {
            response.configResources.push_back({name, type});
        }
    };
    for (const auto& [group, settings] : image.allGroupConfigs()) {
        add(OfGroup, group);
    }
    for (const ListedType type : {OfLogger, OfBroker}) {
        for (const auto& [id, broker] : image.brokers()) {
            if (broker.endpointOn(context.listener) != nullptr) {
                add(type, fmt::to_string(raw(id)));
            }
        }
    }
    for (const auto& [name, topic] : image.topics()) {
        add(OfTopic, name);
    }
    return response;
}

} // namespace

void serveConfigResources(rpc::Router& router, const Services& services) {
    router.answer<ListConfigResourcesRequest>([&services](const auto& request, const rpc::Context& context) {
        return listConfigResources(services.image, request, context);
    });
}

} // namespace vitrine::broker
