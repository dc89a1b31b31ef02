#include "core/worlds/os/page_cache.h"

#include "core/worlds/os/posix.h"

#include <algorithm>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace vitrine::live {

int64_t bytesInPageCache(const std::filesystem::path& file) {
    const Descriptor opened(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    const int64_t size = ::lseek(opened.get(), 0, SEEK_END);
    if (size <= 0) {
        return 0;
    }
    const int64_t pageBytes = ::sysconf(_SC_PAGESIZE);
    std::vector<unsigned char> pages(static_cast<size_t>((size + pageBytes - 1) / pageBytes));
    void* mapped = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, opened.get(), 0);
    const int error = mapped == MAP_FAILED || ::mincore(mapped, size, pages.data()) != 0 ? errno : 0;
    if (mapped != MAP_FAILED) {
        ::munmap(mapped, size);
    }
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), file.string());
    }
    return std::min(size,
                    pageBytes * std::ranges::count_if(pages, [](unsigned page) { return (page & 1U) != 0; }));
}

void dropFromPageCache(const std::filesystem::path& file) {
    if (const Descriptor opened(::open(file.c_str(), O_RDONLY | O_CLOEXEC)); opened) {
        ::fdatasync(opened.get());
        ::posix_fadvise(opened.get(), 0, 0, POSIX_FADV_DONTNEED);
    }
}

} // namespace vitrine::live
