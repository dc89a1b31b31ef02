#pragma once

#include <span>

namespace vitrine::live {

/// Memory that processes of one user share. It costs only the pages that are touched, and goes with the last
/// of those processes. It is System V's, since `ulimit -f` would limit a file in memory.
/// The constructors throw `std::runtime_error`.
class SharedMemory {
public:
    /// New, and all zeros.
    explicit SharedMemory(size_t size);
    /// That which another process has under `id`.
    SharedMemory(int id, size_t size);
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    int id() const { return id_; }
    std::span<char> bytes() const { return bytes_; }

private:
    int id_;
    std::span<char> bytes_;
};

} // namespace vitrine::live
