#include "core/kafka/group/membership.h"

#include "core/events/client_notes.h"
#include "core/events/sink.h"

namespace vitrine::group {

void Membership::tellRemoved(const std::string& memberId, const std::string& clientId, Cause cause,
                             const std::optional<std::string>& reason) const {
    services_.env.events().record(events::MemberRemoved{id_, memberId, notes::shortened(clientId),
                                                        notes::shortened(reason.value_or(""))},
                                  std::move(cause));
}

} // namespace vitrine::group
