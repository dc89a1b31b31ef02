#pragma once

#include "core/kafka/broker/apis.h"

namespace vitrine::txn {
class TransactionCoordinator;
}

namespace vitrine::broker {

/// Takes `step`, and then says what would expire in the partitions that this broker leads if they were `ms`
/// older. A coordinator's partition is left out until it is loaded.
AgeSurvey surveyAge(const Services& services, group::GroupCoordinator& groups,
                    txn::TransactionCoordinator& transactions, int64_t ms, AgeStep step);

} // namespace vitrine::broker
