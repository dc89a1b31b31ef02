#pragma once

#include <array>
#include <cerrno>
#include <string>
#include <utility>
#include <vector>

namespace vitrine::live {

/// Owns a file descriptor, or nothing.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int get() const { return number_; }
    /// Something else owns it now.
    void release() { number_ = -1; }
    Descriptor duplicate() const;
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_ = -1;
};

/// Two ends of a Unix stream. Both are empty after a failure.
std::array<Descriptor, 2> connectedPair();

/// For `exec`. It points into the words.
std::vector<char*> argvOf(std::vector<std::string>& words);

/// Such as "No space left on device".
std::string errorText(int error = errno);

/// Repeats a system call that a signal interrupted.
auto uninterrupted(auto call) {
    auto result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    return result;
}

/// How many descriptors this process may have.
int descriptorLimit();
/// Raises that as far as it is allowed to go.
void raiseDescriptorLimit();

} // namespace vitrine::live
