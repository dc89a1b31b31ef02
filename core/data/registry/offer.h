#pragma once

#include "core/base/json_tree.h"
#include "core/data/registry/catalog.h"

// What the body of a request to the registry holds. Only this folder includes it.

namespace vitrine::registry {

struct Refusal : std::runtime_error {
    /// `code` is Confluent's.
    Refusal(int code, const std::string& why) : runtime_error(why), code(code) {}

    /// For what Confluent's registry would act on, and this one cannot.
    static Refusal unsupported(std::string_view name);

    int code;
};

/// These throw `Refusal`.
JsonNode parseBody(const std::string& body);
void refuseUnsupported(const JsonNode& body, std::initializer_list<std::string_view> names);

/// A schema that a client sent for a subject.
class Offer {
public:
    /// Throws `Refusal` or `AvroError`.
    Offer(const Catalog& catalog, std::string subject, const JsonNode& body);

    const AvroSchema& schema() const { return *schema_; }
    /// The one that is the same schema, or null.
    const Version* findIn(Catalog::Versions versions) const;
    /// What registering it gives, which may be there already. Throws `Refusal` if it asks for something else.
    Version asVersion() const;

private:
    bool isSameAs(const Version& version) const;

    const Catalog& catalog_;
    std::string subject_;
    std::string spelling_;
    std::vector<Reference> references_;
    /// 0 unless it asks for them.
    int32_t id_ = 0;
    int32_t number_ = 0;
    std::shared_ptr<const AvroSchema> schema_;
};

} // namespace vitrine::registry
