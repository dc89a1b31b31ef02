#include "core/kafka/controller/feature_control.h"

#include <fmt/format.h>

namespace vitrine::controller {

using namespace protocol;

namespace {

Result<> checkFeatureUpdate(const metadata::Image& image,
                            const UpdateFeaturesRequest::FeatureUpdateKey& update) {
    using enum UpdateFeaturesRequest::UpgradeType;
    if (update.upgradeType < Upgrade || update.upgradeType > UnsafeDowngrade) {
        return fail(ErrorCode::InvalidUpdateVersion, "The type of upgrade is unknown.");
    }
    const auto feature = image.features().find(update.feature);
    const bool isFinalized = feature != image.features().end();
    if (!isFinalized && update.feature != "kraft.version") {
        return fail(ErrorCode::InvalidUpdateVersion,
                    fmt::format("There is no feature named {}.", update.feature.substr(0, 100)));
    }
    if (const int level = isFinalized ? feature->second : 0; update.maxVersionLevel != level) {
        return fail(ErrorCode::InvalidUpdateVersion,
                    fmt::format("Vitrine supports only level {} of {}.", level, update.feature));
    }
    return {};
}

} // namespace

void finalizeFeatures(MetadataWriter& writer) {
    for (const auto& [name, level] : metadata::featureLevels) {
        const auto& finalized = writer.image().features();
        if (const auto found = finalized.find(name); found == finalized.end() || found->second != level) {
            writer.write(FeatureLevelRecord{name, level});
        }
    }
}

UpdateFeaturesResponse updateFeatures(const metadata::Image& image, const UpdateFeaturesRequest& request) {
    UpdateFeaturesResponse response;
    for (const auto& update : request.featureUpdates) {
        if (const Result<> valid = checkFeatureUpdate(image, update); !valid) {
            return {.errorCode = valid.error().code, .errorMessage = valid.error().message};
        }
        response.results.push_back({update.feature});
    }
    return response;
}

} // namespace vitrine::controller
