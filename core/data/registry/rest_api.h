#pragma once

#include "core/base/callback.h"
#include "core/data/registry/changes.h"

// Confluent's REST API, on top of `Registry`.

namespace vitrine::registry {

class Registry;

/// With its escapes resolved.
struct Request {
    std::string method = "GET";
    std::vector<std::string> path;
    std::map<std::string, std::string> query;
    std::string body;
};

struct Reply {
    int status = 200;
    std::string body;

    /// `code` is as a `Refusal`'s.
    static Reply failure(int code, const std::string& message);
};

void serve(Registry& registry, Request request, Callback<Reply> done);

/// The `Decision` that `serve` runs. It fills `reply` in, unless it throws.
Entries answer(const Catalog& catalog, const Request& request, Reply& reply);

} // namespace vitrine::registry
