#include "app/ctl/window.h"

#include "app/ctl/output.h"
#include "app/ctl/prose.h"
#include "core/worlds/os/process.h"

#include <algorithm>
#include <array>

namespace vitrine::ctl {

void requireDisplay() {
    const auto isUnset = [](const char* name) { return live::environmentVariable(name).empty(); };
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, isUnset)) {
        throw Failure("wrong_usage",
                      "--watch needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.");
    }
}

Window::Window(const std::string& directory) {
    const auto window = live::spawn("vitrine", {"--dir", directory}, live::Bond::Child, errors_.get());
    if (!window) {
        throw Failure("failed", "--watch needs Vitrine's window. " + window.error().message);
    }
    pid_ = window->pid;
}

Window::~Window() {
    if (pid_ != 0) {
        live::killAndReap(pid_);
    }
}

bool Window::checkOpen() {
    if (pid_ != 0 && live::hasEnded(pid_)) {
        if (const live::Ending ending = live::killAndReap(std::exchange(pid_, 0));
            ending.signal != 0 || ending.status != 0) {
            tell("Warning: the window failed: " + ending.text() + ".");
            print(printableLines(live::wordsIn(errors_), "  | "), stderr);
        }
    }
    return pid_ != 0;
}

} // namespace vitrine::ctl
