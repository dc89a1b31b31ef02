#include "core/worlds/live/scratch_directory.h"

#include "core/worlds/os/link.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/supervisor/control_socket.h"

#include <cstdlib>

#include <fmt/format.h>

namespace vitrine::live {

ScratchDirectory::ScratchDirectory() {
    const Descriptor errors = errorFile();
    auto keeper = spawn("vitrinectl", {std::string(scratchCommand)}, Bond::Daemon, errors.get());
    const auto made = keeper ? readFrame(keeper->socket) : std::nullopt;
    if (!made) {
        throw std::runtime_error(keeper ? wordsIn(errors) : keeper.error().message);
    }
    path_ = *made;
    keeper_ = std::move(keeper->socket);
}

ScratchDirectory::~ScratchDirectory() {
    hangUp(keeper_);
    awaitHangUp(keeper_);
    // The keeper may have had the signal that ends this process.
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

int keepScratchForParent() {
    const Descriptor parent(parentSocket);
    std::error_code error;
    std::string path = std::filesystem::temp_directory_path(error) / "vitrine-XXXXXX";
    if (error || ::mkdtemp(path.data()) == nullptr) {
        fmt::print(stderr,
                   "Cannot create a temporary directory: {}. Set TMPDIR to a directory that you can write.",
                   error ? error.message() : errorText());
        return 1;
    }
    writeFrame(parent, path);
    awaitHangUp(parent);
    // Nodes that still run would write into what is being deleted.
    std::ignore = stopCluster(path);
    const auto locked = DataDirectory::lock(path);
    std::filesystem::remove_all(path, error);
    return error ? 1 : 0;
}

} // namespace vitrine::live
