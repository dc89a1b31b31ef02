#include "core/worlds/os/kept_program.h"

#include "core/base/pack.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/local_socket.h"
#include "core/worlds/os/spawn.h"

#include <filesystem>
#include <stdexcept>

namespace vitrine::live {

std::string Launch::program() const {
    const std::string& word = words.front();
    const size_t end = word.find_first_of(" =");
    std::error_code unknown;
    const bool isWhole = end == std::string::npos ||
                         std::filesystem::exists(std::filesystem::path(workingDirectory) / word, unknown);
    return isWhole ? word : word.substr(0, end + 1) + "...";
}

KeptProgram::KeptProgram() {
    // A child would die with the thread that started it, and leave the program's own children behind.
    auto keeper = spawn("vitrinectl", {std::string(keeperCommand)}, Bond::Daemon);
    if (!keeper) {
        throw std::runtime_error(keeper.error().message);
    }
    keeper_ = std::move(keeper->socket);
}

KeptProgram::~KeptProgram() {
    hangUp(keeper_);
    // Unlike `awaitHangUp`, this gives up on a process that cannot be killed.
    readFrame(keeper_);
}

Result<> KeptProgram::start(Launch launch) {
    const std::string why = ask({KeeperRequest::Verb::Start, std::move(launch)}).whyNotStarted;
    return why.empty() ? Result<>() : fail(why);
}

std::optional<int> KeptProgram::status(Duration patience) {
    return ask({.verb = KeeperRequest::Verb::Await, .waitMs = toMilliseconds(patience)}).status;
}

KeptProgram::Printed KeptProgram::printed() {
    KeeperReply reply = ask({KeeperRequest::Verb::Read});
    return {std::move(reply.lastLines), std::move(reply.result)};
}

KeptProgram::Usage KeptProgram::usage() {
    KeeperReply reply = ask({KeeperRequest::Verb::Measure});
    return {Duration(reply.processorUs), std::move(reply.peers), reply.isRunnable};
}

KeeperReply KeptProgram::ask(const KeeperRequest& request) {
    const auto reply = writeFrame(keeper_, pack(request)) ? readFrame(keeper_) : std::nullopt;
    if (!reply) {
        throw std::runtime_error("The process that keeps the program was killed, or waits for a process that "
                                 "it cannot kill, such as one under sudo.");
    }
    return unpack<KeeperReply>(*reply);
}

} // namespace vitrine::live
