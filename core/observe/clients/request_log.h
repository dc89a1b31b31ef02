#pragma once

#include "core/observe/clients/requests.h"

#include <deque>

namespace vitrine::clients {

/// The latest lines. Those with an error are kept apart, so that busy clients do not push them out.
class RequestLog {
public:
    /// Gives it the next id.
    void add(RequestLine line);
    /// By id.
    std::vector<RequestLine> find(const RequestFilter& filter) const;

private:
    struct Shelf {
        size_t maxBytes = 0;
        size_t bytes = 0;
        std::deque<RequestLine> lines;
    };

    Shelf plain_{size_t{1280} * 1024};
    Shelf errors_{size_t{512} * 1024};
    int64_t lastId_ = 0;
};

} // namespace vitrine::clients
