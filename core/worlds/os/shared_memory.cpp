#include "core/worlds/os/shared_memory.h"

#include "core/worlds/os/posix.h"

#include <cstdint>
#include <stdexcept>

#include <sys/shm.h>

namespace vitrine::live {

SharedMemory::SharedMemory(size_t size) : SharedMemory(::shmget(IPC_PRIVATE, size, 0600), size) {}

SharedMemory::SharedMemory(int id, size_t size) : id_(id) {
    void* start = id >= 0 ? ::shmat(id, nullptr, 0) : nullptr;
    const int error = errno;
    // Linux keeps it for as long as any process has it, and until then lets others have it too.
    ::shmctl(id, IPC_RMID, nullptr);
    if (start == nullptr || reinterpret_cast<intptr_t>(start) == -1) {
        throw std::runtime_error(
            "Cannot share memory between a node and its supervisor: " + errorText(error) + ".");
    }
    bytes_ = {static_cast<char*>(start), size};
}

SharedMemory::~SharedMemory() {
    ::shmdt(bytes_.data());
}

} // namespace vitrine::live
