#include "core/live/scratch_directory.h"

#include "core/live/posix.h"
#include <cstdlib>
#include <filesystem>

namespace vitrine::live {

ScratchDirectory::ScratchDirectory() : path_(std::filesystem::temp_directory_path() / "vitrine-XXXXXX") {
    if (::mkdtemp(path_.data()) == nullptr) {
        throw std::runtime_error("Cannot create " + path_ + ": " + errorText() +
                                 ". Set TMPDIR to a directory that you can write.");
    }
}

ScratchDirectory::~ScratchDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace vitrine::live
