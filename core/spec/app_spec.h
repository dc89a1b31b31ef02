#pragma once

#include "core/events/reports.h"

#include <span>

namespace vitrine::workload {

/// A processor consumes one topic, and produces each record again to another.
enum class AppKind : uint8_t { Producer, Consumer, Processor, ShareConsumer };

/// `Hang` stops the application's own code, while its client runs on. `Resume` ends that, and `Slow`.
enum class AppVerb : uint8_t { Start, Stop, Crash, Hang, Slow, Resume, Remove };

struct AppSpec {
    /// Its client id too.
    std::string name;
    AppKind kind = AppKind::Producer;
    /// From `appSettings`.
    Settings settings;
    VITRINE_FIELDS(AppSpec, name, kind, settings)

    /// Empty for one that it leaves at its default.
    std::string setting(std::string_view key) const {
        const auto found = settings.find(key);
        return found != settings.end() ? found->second : "";
    }
    /// Empty for a producer.
    std::string group() const {
        return kind == AppKind::Producer ? "" : settings.contains("group.id") ? setting("group.id") : name;
    }
};

struct AppSettingHelp {
    std::string_view name;
    std::string_view values;
};

/// Named as in Kafka's Java client, where that has them.
std::vector<AppSettingHelp> appSettings(AppKind kind);

/// `producer`, `consumer`, `processor` or `share-consumer`.
std::string_view nameOf(AppKind kind);

} // namespace vitrine::workload
