// Prints the description of every request and response as JSON, to be held against Apache Kafka's
// specifications.

#include "core/kafka/protocol/messages/all.h"

#include <iostream>
#include <nlohmann/json.hpp>

using namespace vitrine;
using namespace vitrine::protocol;
using nlohmann::json;

namespace {

struct Describer {
    json fields = json::array();

    template <typename T>
    void operator()(const char* name, const T& value, Versions versions = always) {
        json field = typeOf(value);
        field["name"] = name;
        field["versions"] = {versions.min, versions.max};
        if constexpr (isA<T, std::optional>) {
            field["nullableFrom"] = versions.nullableFrom;
        }
        fields.push_back(field);
    }

    template <typename T>
    void tagged(uint32_t tag, const char* name, const T& /*value*/, Versions versions, const T& absent = {}) {
        (*this)(name, absent, versions);
        fields.back()["tag"] = tag;
    }

    template <typename T>
    static json typeOf(const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            return {{"type", "bool"}, {"default", value}};
        } else if constexpr (std::is_integral_v<T>) {
            return {{"type", (std::is_signed_v<T> ? "int" : "uint") + std::to_string(8 * sizeof(T))},
                    {"default", value}};
        } else if constexpr (std::is_enum_v<T>) {
            return typeOf(raw(value));
        } else if constexpr (std::is_same_v<T, std::string>) {
            return {{"type", "string"}};
        } else if constexpr (std::is_same_v<T, Blob>) {
            return {{"type", "bytes"}};
        } else if constexpr (std::is_same_v<T, Records>) {
            return {{"type", "records"}};
        } else if constexpr (std::is_same_v<T, Uuid>) {
            return {{"type", "uuid"}};
        } else if constexpr (isA<T, std::optional>) {
            return typeOf(typename T::value_type{});
        } else if constexpr (isA<T, std::vector>) {
            json element = typeOf(typename T::value_type{});
            element["type"] = "[]" + element["type"].template get<std::string>();
            element.erase("default");
            return element;
        } else {
            Describer inner;
            T(value).describe(inner);
            return {{"type", "struct"}, {"fields", inner.fields}};
        }
    }
};

template <typename Message>
json describe() {
    json message = Describer::typeOf(Message{});
    message["flexibleSince"] = Message::flexibleSince;
    return message;
}

template <typename... Requests>
json describeAll(RequestList<Requests...> /*requests*/) {
    return json::array({json{{"apiKey", raw(Requests::apiKey)},
                             {"versions", {Requests::versions.min, Requests::versions.max}},
                             {"request", describe<Requests>()},
                             {"response", describe<typename Requests::Response>()}}...});
}

} // namespace

int main() {
    std::cout << describeAll(AllRequests());
}
