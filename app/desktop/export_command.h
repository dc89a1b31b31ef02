#pragma once

namespace vitrine::desktop {

/// `vitrine export …`, whose exit status it returns. It needs no display, and leaves the learner's
/// preferences and progress alone.
int runExport(int argc, char** argv);

} // namespace vitrine::desktop
