#include "core/worlds/attach/target.h"

#include "core/base/text.h"
#include "core/worlds/attach/key_store.h"
#include "core/worlds/attach/properties.h"
#include "core/worlds/live/provision.h"

#include <algorithm>
#include <fmt/ranges.h>
#include <locale>
#include <re2/re2.h>

namespace vitrine::attach {
namespace {

constexpr size_t maxFileBytes = size_t{1024} * 1024;

class TargetReader {
public:
    /// It puts `prefix` before each name.
    TargetReader(const Settings& properties, std::filesystem::path directory, std::string_view prefix = {})
        : properties_(properties), directory_(std::move(directory)), prefix_(prefix) {}

    Target target() const {
        constexpr auto protocols =
            std::to_array<std::string_view>({"PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"});
        const std::string_view protocol = protocols.at(choice({"security.protocol"}, protocols));
        Target target{.bootstrap = bootstrap(), .registry = registry()};
        if (protocol.ends_with("SSL")) {
            target.tls = tls();
        }
        if (protocol.starts_with("SASL")) {
            target.login = login();
        }
        return target;
    }

private:
    using Names = std::initializer_list<std::string_view>;

    /// Of the first that is set, or else empty.
    std::string value(Names names) const {
        for (const std::string_view name : names) {
            if (const auto found = properties_.find(prefix_ + std::string(name));
                found != properties_.end() && !trim(found->second).empty()) {
                return std::string(trim(found->second));
            }
        }
        return {};
    }

    size_t choice(Names names, std::span<const std::string_view> choices) const {
        std::string given = value(names);
        std::ranges::transform(given, given.begin(),
                               [](char each) { return std::toupper(each, std::locale::classic()); });
        const auto found = given.empty() ? choices.begin() : std::ranges::find(choices, given);
        if (found == choices.end()) {
            throw std::runtime_error(fmt::format("{} is {}, and Vitrine knows only {}.", *names.begin(),
                                                 given, fmt::join(choices, ", ")));
        }
        return static_cast<size_t>(found - choices.begin());
    }

    std::vector<Endpoint> bootstrap() const {
        static const RE2 address(R"((?:\w+://)?(?:\[([\w:.%]+)\]|([\w.-]+)):(\d{1,5}))");
        const std::string servers = value({"bootstrap.servers", "metadata.broker.list"});
        std::vector<Endpoint> endpoints;
        for (const std::string_view each : split(servers, ",")) {
            std::string numeric;
            Endpoint& endpoint = endpoints.emplace_back();
            if (!RE2::FullMatch(std::string(each), address, &numeric, &endpoint.host, &endpoint.port)) {
                throw std::runtime_error(fmt::format(
                    "Address {} of bootstrap.servers is not a host and a port, such as kafka:9092.",
                    endpoints.size()));
            }
            endpoint.host += numeric;
        }
        if (endpoints.empty()) {
            throw std::runtime_error(
                "bootstrap.servers is missing. Give a broker's address, such as kafka:9092.");
        }
        return endpoints;
    }

    /// What the file that `location` names holds, together with what is written under `inPlace`.
    KeyStore store(std::string_view location, Names inPlace, Names passwords) const {
        KeyStore all;
        const auto add = [&](std::string_view name, const auto& bytes) {
            try {
                const KeyStore found = KeyStore::read(bytes(), value(passwords));
                all.certificates += found.certificates;
                all.key += found.key;
            } catch (const std::runtime_error& error) {
                throw std::runtime_error(fmt::format("{}{}: {}", prefix_, name, error.what()));
            }
        };
        if (const std::string path = value({location}); !path.empty()) {
            add(location, [&] { return live::readFile(directory_ / path, maxFileBytes); });
        }
        for (const std::string_view name : inPlace) {
            if (!value({name}).empty()) {
                add(name, [&] { return value({name}); });
            }
        }
        return all;
    }

    Target::Tls tls() const {
        const KeyStore own =
            store("ssl.keystore.location", {"ssl.keystore.certificate.chain", "ssl.keystore.key"},
                  {"ssl.keystore.password", "ssl.key.password"});
        Target::Tls tls{
            store("ssl.truststore.location", {"ssl.truststore.certificates"}, {"ssl.truststore.password"})
                    .certificates +
                store("ssl.ca.location", {"ssl.ca.pem"}, {"ssl.truststore.password"}).certificates,
            own.certificates + store("ssl.certificate.location", {"ssl.certificate.pem"}, {}).certificates,
            own.key + store("ssl.key.location", {"ssl.key.pem"}, {"ssl.key.password"}).key};
        if (tls.certificates.empty() != tls.key.empty()) {
            throw std::runtime_error(fmt::format(
                "{}ssl.*: A client's certificate and its key go together, and one of them is missing.",
                prefix_));
        }
        return tls;
    }

    Target::Login login() const {
        const std::string jaas = value({"sasl.jaas.config"});
        const auto credential = [&](std::string_view setting, std::string_view option) {
            const auto given = properties_.find(setting);
            const std::string found =
                given != properties_.end() ? given->second : jaasOption(jaas, option).value_or("");
            return !found.empty()
                       ? found
                       : throw std::runtime_error(fmt::format(
                             "SASL needs a {}. Give it in sasl.jaas.config, or as {}.", option, setting));
        };
        return {static_cast<Target::Login::Mechanism>(
                    choice({"sasl.mechanism", "sasl.mechanisms"}, Target::Login::names)),
                credential("sasl.username", "username"), credential("sasl.password", "password")};
    }

    Target::Registry registry() const {
        static const RE2 first(R"((https?://)(?:([^/]*)@)?([^@,\s]+?)/*\s*(?:,.*)?)");
        const std::string urls = value({"schema.registry.url"});
        Target::Registry registry;
        std::string place;
        if (!urls.empty() && !RE2::FullMatch(urls, first, &registry.url, &registry.credentials, &place)) {
            throw std::runtime_error("schema.registry.url must be an address such as https://registry:8081.");
        }
        registry.url += place;
        if (registry.credentials.empty()) {
            registry.credentials = value({"basic.auth.user.info", "schema.registry.basic.auth.user.info"});
        }
        if (registry.url.starts_with("https")) {
            registry.tls = TargetReader(properties_, directory_, "schema.registry.").tls();
        }
        return registry;
    }

    const Settings& properties_;
    std::filesystem::path directory_;
    std::string prefix_;
};

} // namespace

Target Target::of(const Settings& properties, const std::string& directory) {
    return TargetReader(properties, directory).target();
}

Target Target::load(const std::string& path, const Settings& overrides) {
    const std::string text = live::readFile(path, maxFileBytes);
    try {
        Settings properties = overrides;
        properties.merge(parseProperties(text));
        return of(properties, std::filesystem::path(path).parent_path());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", path, error.what()));
    }
}

} // namespace vitrine::attach
