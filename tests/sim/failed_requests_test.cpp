#include "core/kafka/injection/catalog.h"
#include "core/kafka/protocol/messages/all.h"
#include "tests/sim/stage.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

/// `fail-request` on every API that brokers serve, in every version.
class FailedRequestsTest : public QObject {
    Q_OBJECT

    using TopicIds = std::map<std::string, Uuid>;

    /// Gives every list two elements, which are called `t` and `u`.
    struct Filler {
        const TopicIds& ids;
        std::string name = "t";

        void operator()(std::string_view field, auto& value, Versions /*versions*/ = always) {
            if (field != "ForgottenTopicsData") {
                fill(field, value);
            }
        }
        void tagged(auto&&... /*all*/) {}

        template <typename T>
        void fill(std::string_view field, T& value) {
            if constexpr (std::same_as<T, std::string>) {
                value = name;
            } else if constexpr (std::same_as<T, Uuid>) {
                value = ids.at(name);
            } else if constexpr (OneOf<T, int8_t, int16_t>) {
                value = field == "ResourceType" ? 2 : field == "Acks" ? 1 : value;
            } else if constexpr (isA<T, std::optional>) {
                value = typename T::value_type{};
                fill(field, *value);
            } else if constexpr (isA<T, std::vector>) {
                value.resize(2);
                Filler{ids, "t"}.fill(field, value[0]);
                Filler{ids, "u"}.fill(field, value[1]);
            } else if constexpr (requires { value.describe(*this); }) {
                value.describe(*this);
            }
        }
    };

    /// A response's error codes, by the name of the entry that has them.
    using Errors = std::map<std::string, std::set<ErrorCode>>;

    struct Collector {
        const TopicIds& ids;
        Version version;
        Errors& errors;
        std::string name;
        std::vector<ErrorCode> own;

        template <typename T>
        void operator()(std::string_view /*field*/, T& value, Versions versions = always) {
            if (!versions.contains(version)) {
                return;
            }
            if constexpr (OneOf<T, std::string, std::optional<std::string>, Uuid>) {
                for (const auto& [topic, id] : ids) {
                    if constexpr (std::same_as<T, Uuid>) {
                        name = value == id ? topic : name;
                    } else {
                        name = value == topic ? topic : name;
                    }
                }
            } else if constexpr (std::same_as<T, ErrorCode>) {
                own.push_back(value);
            } else if constexpr (requires { value.front().describe(*this); }) {
                for (auto& element : value) {
                    Collector{ids, version, errors, name}.collect(element);
                }
            }
        }
        void tagged(auto&&... /*all*/) {}

        void collect(auto& entry) {
            entry.describe(*this);
            errors[name].insert(own.begin(), own.end());
        }
    };

    struct Api {
        Versions versions;
        std::function<Errors(Stage&, const TopicIds&, Version)> call;
    };

    template <typename Request>
    static Errors callWith(Stage& stage, const TopicIds& ids, Version version) {
        Request request;
        Filler{ids}.fill("", request);
        auto response = stage.call(NodeId{1}, request, version);
        Errors errors;
        Collector{ids, version, errors}.collect(response);
        return errors;
    }

    template <typename... Requests>
    static std::map<ApiKey, Api> apisOf(RequestList<Requests...> /*all*/) {
        return {{Requests::apiKey, {Requests::versions, &callWith<Requests>}}...};
    }

    /// Sets `fault`, and gives `check` the errors of one request in each version.
    static void tryOut(Stage& stage, rpc::RequestFault fault, const std::function<bool(Errors)>& check) {
        TopicIds ids;
        for (const char* topic : {"t", "u"}) {
            const MetadataRequest request{std::vector<MetadataRequest::Topic>{{.name = topic}}, false};
            if (stage.call(NodeId{1}, request).topics.at(0).errorCode != ErrorCode::None) {
                stage.createTopic(topic, {{1}});
            }
            ids[topic] = stage.call(NodeId{1}, request).topics.at(0).topicId;
        }
        const Api api = apisOf(AllRequests()).at(fault.api);
        fault.count = api.versions.max - api.versions.min + 1;
        stage.act(cluster::actions::FaultRequests{fault}).value();
        for (Version version = api.versions.min; version <= api.versions.max; ++version) {
            QVERIFY2(
                check(api.call(stage, ids, version)),
                fmt::format("{} v{} with {}", apiName(fault.api), version, errorName(fault.error)).c_str());
        }
        QCOMPARE(stage.view().faults.requests.back().fired, *fault.count);
    }

    static bool has(const Errors& errors, ErrorCode error) {
        return std::ranges::any_of(errors, [&](const auto& entry) { return entry.second.contains(error); });
    }

private Q_SLOTS:
    void theCatalogHasWhatBrokersServe() {
        Stage stage({.brokers = 1, .controllers = 1});
        std::set<std::string> served;
        for (const auto& api : stage.call(NodeId{1}, ApiVersionsRequest{}, 0).apiKeys) {
            served.insert(apiName(ApiKey{api.apiKey}));
        }
        for (const injection::FaultableApi& api : injection::faultableApis()) {
            QVERIFY2(served.erase(apiName(api.key)) == 1, apiName(api.key).c_str());
        }
        QVERIFY2(served.empty(), served.empty() ? "" : served.begin()->c_str());
    }

    void everyRequestCarriesItsErrors() {
        Stage stage({.brokers = 1, .controllers = 1});
        for (const injection::FaultableApi& api : injection::faultableApis()) {
            for (const ErrorCode error : {api.errors.front(), ErrorCode::UnknownServerError}) {
                tryOut(stage, {.api = api.key, .error = error},
                       [&](const Errors& errors) { return has(errors, error); });
            }
        }
    }

    void aGroupIsFoundInEveryRequest() {
        Stage stage({.brokers = 1, .controllers = 1});
        constexpr ErrorCode error = ErrorCode::GroupAuthorizationFailed;
        for (const injection::FaultableApi& api : injection::faultableApis()) {
            // The filler's resources are topics.
            if (api.namesGroups && !apiName(api.key).ends_with("Configs")) {
                tryOut(stage, {.api = api.key, .group = "t", .error = error},
                       [&](const Errors& errors) { return has(errors, error); });
            }
        }
    }

    void otherTopicsAreServed() {
        Stage stage({.brokers = 1, .controllers = 1});
        // A coordinator answers on topics only for a group that it has.
        stage.createTopic("kept", {{1}});
        stage.call(NodeId{1}, FindCoordinatorRequest{.coordinatorKeys = {"t"}});
        stage.awaitHealthy();
        const OffsetCommitRequest commit{.groupId = "t", .topics = {{"kept", {{.partitionIndex = 0}}}}};
        QCOMPARE(stage.call(NodeId{1}, commit, 9).topics.at(0).partitions.at(0).errorCode, ErrorCode::None);

        for (const injection::FaultableApi& api : injection::faultableApis()) {
            // These need a share session or a share group. share_doctor_test.cpp has them.
            const bool needsShareGroup =
                api.key == ApiKey::ShareAcknowledge || apiName(api.key).ends_with("ShareGroupOffsets");
            if (!api.namesTopics || api.isOuter(api.errors.front()) || needsShareGroup) {
                continue;
            }
            // One that this broker would not give of itself.
            ErrorCode error = api.errors.front();
            for (const ErrorCode rare :
                 {ErrorCode::NoReassignmentInProgress, ErrorCode::PreferredLeaderNotAvailable,
                  ErrorCode::TopicAuthorizationFailed}) {
                error = std::ranges::count(api.errors, rare) > 0 ? rare : error;
            }
            tryOut(stage, {.api = api.key, .topic = "t", .error = error}, [&](Errors errors) {
                return errors["t"].contains(error) && errors.contains("u") && !errors["u"].contains(error);
            });
        }
    }
};

VITRINE_TEST(FailedRequestsTest)
#include "failed_requests_test.moc"
