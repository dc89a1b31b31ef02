#pragma once

#include "core/observe/clients/requests.h"
#include "core/observe/trace/journey.h"

#include <variant>

namespace vitrine::doctor {

/// Asks for the clients and the findings as they are now.
struct Diagnose {
    VITRINE_NO_FIELDS(Diagnose)
};

/// What is too large for a view, and so is asked for. Asking changes nothing in the cluster.
struct Query {
    std::variant<Diagnose, trace::Follow, clients::RequestFilter> wanted;
    VITRINE_FIELDS(Query, wanted)
};

/// It has the error, or else the part that was asked for.
struct Answer {
    std::optional<Error> error;
    cluster::Applications applications;
    std::vector<trace::Journey> journeys;
    std::vector<clients::RequestLine> requests;
    VITRINE_FIELDS(Answer, error, applications, journeys, requests)
};

} // namespace vitrine::doctor
