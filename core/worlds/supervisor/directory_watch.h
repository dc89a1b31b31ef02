#pragma once

#include "core/worlds/os/loop.h"
#include "core/worlds/store/data_directory.h"

namespace vitrine::live {

/// Throws `std::runtime_error` out of the loop once a supervisor's socket is deleted, alone or with its
/// directory. No command could reach that cluster any more, not even `down`.
class DirectoryWatch {
public:
    DirectoryWatch(Env& env, Loop& loop, const DataDirectory& directory);
    ~DirectoryWatch();

private:
    void check();

    const DataDirectory& directory_;
    Timer timer_;
    Lifetime lifetime_;
};

} // namespace vitrine::live
