#pragma once

#include "core/spec/cluster_spec.h"

namespace vitrine::live {

/// What `vitrine.json` holds.
struct ClusterRecord {
    /// Earlier ones are read too. Starting a cluster raises its format, so that no older Vitrine meets
    /// records that it does not know.
    static constexpr int format = 2;

    cluster::ClusterSpec spec;
    bool demo = false;
    VITRINE_FIELDS(ClusterRecord, spec, demo)

    /// With a checksum. Nothing if one of its strings is not UTF-8.
    std::optional<std::string> toText() const;
};

/// The text of a `vitrine.json`, as it was understood.
struct StoredRecord {
    static StoredRecord parse(std::string_view text);

    /// Nothing unless it is a whole record.
    std::optional<ClusterRecord> record;
    /// It has a checksum, and that does not fit: it was edited, or is damaged.
    bool isAltered = false;
    /// 0 if it names none.
    int64_t format = 0;
};

} // namespace vitrine::live
