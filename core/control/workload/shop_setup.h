#pragma once

#include "core/kafka/client/admin.h"

// Both are safe to repeat after a failure. Their callbacks are dropped with `admin`.

namespace vitrine::workload {

/// Creates the shop's topics that are missing. Changes nothing if a user's topic has one of their names.
void createShopTopics(client::Admin& admin, client::Done<> done);

/// For a shop that has stopped. Deletes only topics that the shop created, and only groups that have no
/// members but its own, and no offsets but on those topics.
void deleteShop(client::Admin& admin, client::Done<> done);

} // namespace vitrine::workload
