#include "core/log/index_file.h"

#include "core/base/byte_io.h"

namespace vitrine::log {

IndexFile::Entry IndexFile::at(size_t index) const {
    const Bytes bytes = file_->read(static_cast<int64_t>(index * width()), width());
    ByteReader in(bytes);
    const int64_t key = keyWidth_ == sizeof(int64_t) ? in.integer<int64_t>() : in.integer<int32_t>();
    return {key, in.integer<int32_t>()};
}

size_t IndexFile::countWhile(const std::function<bool(Entry)>& holds) const {
    size_t low = 0;
    size_t high = count();
    // Most searches end at the tail, so that is probed first.
    for (size_t probe = high - 1; low < high; probe = low + (high - low) / 2) {
        if (holds(at(probe))) {
            low = probe + 1;
        } else {
            high = probe;
        }
    }
    return low;
}

void IndexFile::stage(Entry entry) {
    if (keyWidth_ == sizeof(int64_t)) {
        appendInteger(staged_, entry.key);
    } else {
        appendInteger(staged_, static_cast<int32_t>(entry.key));
    }
    appendInteger(staged_, entry.value);
}

void IndexFile::commit() {
    if (!staged_.empty()) {
        file_->append(std::exchange(staged_, {}));
    }
}

void IndexFile::keep(size_t count) {
    const auto size = static_cast<int64_t>(count * width());
    if (size < file_->size()) {
        file_->truncate(size);
    }
}

} // namespace vitrine::log
