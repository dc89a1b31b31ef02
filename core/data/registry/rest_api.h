#pragma once

#include "core/data/registry/catalog.h"

namespace vitrine::registry {

/// A request to Confluent's REST API, with its escapes resolved.
struct Request {
    std::string method = "GET";
    std::vector<std::string> path;
    std::map<std::string, std::string> query;
    std::string body;

    static Request registering(const std::string& subject, const std::string& schema,
                               const std::vector<Reference>& references = {});
    static Request settingLevel(const std::string& subject, const std::string& level);

    /// Whether it asks for a change.
    bool isWrite() const;
};

struct Reply {
    int status = 200;
    std::string body;
    /// Of a failure.
    std::string message;
    /// It may be given only once these are stored.
    std::vector<Entry> entries;

    /// `code` is Confluent's, which starts with the HTTP status.
    static Reply failure(int code, const std::string& message);
};

Reply answer(const Catalog& catalog, const Request& request);

} // namespace vitrine::registry
