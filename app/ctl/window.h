#pragma once

#include "core/worlds/os/spawn.h"

namespace vitrine::ctl {

/// Throws a `Failure` if there is no display for a window.
void requireDisplay();

/// The `vitrine` beside this program, on a cluster that runs. It ends with this object or with its thread.
class Window {
public:
    /// Throws a `Failure`.
    explicit Window(const std::string& directory);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// If it has failed, the first call that finds it so tells why.
    bool checkOpen();

private:
    live::Descriptor errors_ = live::errorFile();
    /// 0 once it has been reaped.
    int pid_ = 0;
};

} // namespace vitrine::ctl
