#include "core/base/pack.h"
#include "core/control/scenario/course.h"
#include "core/control/scenario/scenario.h"
#include "core/worlds/supervisor/messages.h"
#include "tests/fuzz/small_cluster.h"
#include "tests/fuzz/target.h"

// An input is a frame of the control socket. If it holds an Action, a simulated cluster performs that.

namespace vitrine::fuzz {
namespace {

namespace messages = live::messages;

template <typename Message>
std::optional<Message> unpacked(ByteView frame) try {
    return unpack<Message>(frame);
} catch (const DecodeError&) {
    return std::nullopt;
}

void obeyFrame(ByteView frame) {
    unpacked<messages::ToClient>(frame);
    const auto message = unpacked<messages::FromClient>(frame);
    if (const auto* asked = message ? std::get_if<messages::Perform>(&*message) : nullptr) {
        SmallCluster cluster;
        cluster.open();
        cluster.act(asked->action);
        cluster.world.runFor(300ms);
        cluster.freshView();
    }
}

void addEveryKind(const auto& action, const auto& add) {
    add(action);
}

template <typename... Kinds>
void addEveryKind(const std::variant<Kinds...>& /*group*/, const auto& add) {
    (addEveryKind(Kinds(), add), ...);
}

std::vector<Bytes> soundFrames() {
    std::vector<Bytes> seeds;
    const auto add = [&](const cluster::Action& action) {
        seeds.push_back(pack(messages::FromClient(messages::Perform{1, action})));
    };
    addEveryKind(cluster::Action(), add);
    for (const auto& chapter : scenario::course()) {
        for (const auto& lesson : chapter.lessons) {
            std::ranges::for_each(lesson.scenario.setup, add);
        }
    }
    return seeds;
}

} // namespace

const Target control{obeyFrame, soundFrames};

} // namespace vitrine::fuzz
