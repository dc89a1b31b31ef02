#pragma once

#include "core/control/actions/managed_node.h"
#include "core/events/notebook.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/live_env.h"
#include "core/worlds/os/shared_memory.h"
#include "core/worlds/store/data_directory.h"
#include "core/worlds/supervisor/watchers.h"

namespace vitrine::live {

/// A node in a child process of the supervisor. Destroying it kills the process.
class NodeProcess final : public cluster::ManagedNode {
public:
    /// The process holds `directory` open, so that it stays locked for as long as it could write.
    NodeProcess(LiveEnv& env, cluster::Machine& machine, NodeId id, Watchers& watchers,
                const DataDirectory& directory);
    ~NodeProcess() override;

    /// Holds for this process and the next ones.
    void configure(bool capturing, Gate::Rules rules);
    /// To be called on SIGCHLD.
    void checkFrozen();
    /// Brings up to date what no node reports: its memory, and where its directory is.
    void survey();
    notes::NotebookReader& notes() { return notes_; }

    Result<> dropUnsynced() override;
    Result<> wipe(const std::string& kept) override;
    Result<> deleteDisk() override;

private:
    Result<int64_t> spawn() override;
    void boot(node::NodeSpec spec) override;
    void send(int64_t number, Order order) override;
    void signal(Signal kind) override;

    void sendConfiguration();
    void receive(ByteView frame);
    void reap();
    std::filesystem::path disk() const { return DataDirectory::logDirectory(directory_.handle(), id()); }

    LiveEnv& liveEnv_;
    Watchers& watchers_;
    const DataDirectory& directory_;
    /// What the process writes to standard error.
    Descriptor errors_;
    SharedMemory noteMemory_{notes::notebookBytes};
    notes::NotebookReader notes_{id(), noteMemory_.bytes()};
    std::unique_ptr<Link> link_;
    bool capturing_ = false;
    Gate::Rules rules_;
};

} // namespace vitrine::live
