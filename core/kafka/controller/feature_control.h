#pragma once

#include "core/kafka/controller/metadata_writer.h"
#include "core/kafka/protocol/messages/update_features.h"

namespace vitrine::controller {

/// Brings every feature to the level that this build has. A new controller does so before all else, so that
/// a log from an earlier release names the newer metadata.version before it gets a record of that version.
void finalizeFeatures(MetadataWriter& writer);

/// The nodes support no other levels than those in use, so only an update that changes nothing succeeds.
protocol::UpdateFeaturesResponse updateFeatures(const metadata::Image& image,
                                                const protocol::UpdateFeaturesRequest& request);

} // namespace vitrine::controller
