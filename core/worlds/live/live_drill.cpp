#include "core/worlds/live/live_drill.h"

#include "core/base/pack.h"
#include "core/control/drill/drill.h"
#include "core/kafka/protocol/crc32c.h"
#include "core/worlds/live/drill_stage.h"
#include "core/worlds/store/data_directory.h"
#include "core/worlds/supervisor/build_id.h"

#include <fstream>
#include <sstream>

namespace vitrine::live {
namespace {

/// The packing has no versions, so another build's file must look damaged.
uint32_t checksumOfVerdict(ByteView packed) {
    return protocol::crc32c(packed, protocol::crc32c(buildId()));
}

/// The file is only for watching. So it is not synced, and a failure does not end the drill.
void writeDrill(const std::filesystem::path& directory, drill::Verdict verdict) {
    // What a program prints may hold secrets.
    verdict.output.clear();
    const Bytes packed = pack(verdict);
    const std::filesystem::path draft = directory / DataDirectory::drillDraftName;
    std::ofstream file(draft, std::ios::binary);
    file << pack(std::pair(checksumOfVerdict(packed), packed));
    file.close();
    if (std::error_code ignored; file) {
        std::filesystem::rename(draft, drillFile(directory), ignored);
    }
}

drill::Verdict cutShort(drill::Verdict verdict, const std::string& why) {
    verdict.phase = drill::Verdict::Phase::Done;
    verdict.summary = cluster::phrase("Events", "The drill was stopped before its end.");
    verdict.problem = cluster::Phrase{"%1", {why}};
    for (drill::StrikeResult& strike : verdict.strikes) {
        if (strike.state == drill::StrikeResult::State::Running) {
            strike.state = drill::StrikeResult::State::Done;
            strike.whyNot = strike.fired ? cluster::Phrase() : verdict.summary;
        }
    }
    return verdict;
}

} // namespace

class LiveDrill::Stage : public DrillStage {
public:
    using DrillStage::DrillStage;
};

LiveDrill::LiveDrill(std::string directory, drill::Terms terms, DrillCommands commands)
    : stage_(std::make_unique<Stage>(std::move(directory), std::move(terms), std::move(commands))) {}

LiveDrill::~LiveDrill() = default;

drill::Verdict LiveDrill::run(const std::function<void(const drill::Verdict&)>& onChange) {
    std::optional<drill::Verdict> shown;
    try {
        stage_->open([&](const drill::Verdict& verdict) {
            writeDrill(stage_->directory(), shown.emplace(verdict));
            onChange(verdict);
        });
        drill::Verdict verdict = drill::run(stage_->terms(), *stage_);
        stage_->close();
        return verdict;
    } catch (const std::exception& error) {
        // Or a window would show it as running for ever.
        if (shown && shown->phase != drill::Verdict::Phase::Done) {
            writeDrill(stage_->directory(), cutShort(std::move(*shown), error.what()));
        }
        stage_->close();
        throw;
    }
}

void LiveDrill::interrupt(const std::string& why) {
    stage_->interrupt(why);
}

std::filesystem::path drillFile(const std::filesystem::path& directory) {
    return directory / DataDirectory::drillName;
}

std::optional<drill::Verdict> readDrill(const std::filesystem::path& directory) try {
    std::ostringstream bytes;
    bytes << std::ifstream(drillFile(directory), std::ios::binary).rdbuf();
    const auto [checksum, packed] = unpack<std::pair<uint32_t, Bytes>>(bytes.view());
    return checksum == checksumOfVerdict(packed) ? std::optional(unpack<drill::Verdict>(packed))
                                                 : std::nullopt;
} catch (const DecodeError&) {
    return std::nullopt;
}

} // namespace vitrine::live
