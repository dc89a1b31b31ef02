#pragma once

#include "core/base/byte_io.h"
#include "core/observe/inspect/anatomy.h"

namespace vitrine::inspect {

/// Reads fields in turn, and adds a part for each. Like a `ByteReader`, it throws rather than pass the end.
class Dissector {
public:
    Dissector(std::vector<Part>& parts, ByteView bytes, bool isUnpacked)
        : parts_(parts), bytes_(bytes), in_(bytes), isUnpacked_(isUnpacked) {}

    size_t position() const { return bytes_.size() - in_.rest().size(); }
    ByteView rest() const { return in_.rest(); }
    size_t count() const { return parts_.size(); }
    /// The part that was added last.
    Part& last() { return parts_.back(); }
    Part& at(size_t index) { return parts_[index]; }

    template <std::integral T>
    T integer(std::string name, cluster::Phrase meaning) {
        const T value = in_.integer<T>();
        add(std::move(name), std::to_string(value), std::move(meaning));
        return value;
    }

    int64_t varint(std::string name, cluster::Phrase meaning) {
        const int64_t value = in_.varint();
        add(std::move(name), std::to_string(value), std::move(meaning));
        return value;
    }

    void content(std::string name, size_t length, cluster::Phrase meaning) {
        constexpr size_t bytesKept = 200;
        add(std::move(name), Bytes(in_.take(length).substr(0, bytesKept)), std::move(meaning));
        last().isContent = true;
    }

    /// All that no part holds yet, if anything is left. Nothing can be read after it.
    void remainder(std::string name, cluster::Phrase meaning, bool isFaulty) {
        if (in_ = ByteReader({}); covered_ < bytes_.size()) {
            add(std::move(name), fmt::format("{} B", bytes_.size() - covered_), std::move(meaning));
            last().isFaulty = isFaulty;
        }
    }

    /// A part that holds those that `read` adds. `read` gets its index.
    void group(std::string name, cluster::Phrase meaning, const auto& read) {
        const size_t index = parts_.size();
        add(std::move(name), {}, std::move(meaning));
        open_.push_back(index);
        try {
            read(index);
        } catch (const DecodeError&) {
            parts_[index].isFaulty = true;
            open_.pop_back();
            throw;
        }
        open_.pop_back();
    }

    /// Some bits of the byte that was read last, drawn as `.....100` before their value.
    void bits(std::string name, unsigned mask, std::string_view value, cluster::Phrase meaning) {
        const auto byte = static_cast<uint8_t>(bytes_[covered_ - 1]);
        std::string drawn;
        for (unsigned bit = 0x80; bit > 0; bit >>= 1) {
            drawn += (mask & bit) == 0 ? "." : (byte & bit) == 0 ? "0" : "1";
        }
        parts_.push_back({.name = std::move(name),
                          .value = fmt::format("{} {}", drawn, value),
                          .meaning = std::move(meaning),
                          .start = covered_ - 1,
                          .length = 1,
                          .depth = 1,
                          .isBits = true});
    }

private:
    void add(std::string name, std::string value, cluster::Phrase meaning) {
        parts_.push_back({std::move(name), std::move(value), std::move(meaning), covered_,
                          position() - covered_, isUnpacked_, static_cast<int>(open_.size())});
        covered_ = position();
        for (const size_t index : open_) {
            parts_[index].length = covered_ - parts_[index].start;
        }
    }

    std::vector<Part>& parts_;
    ByteView bytes_;
    ByteReader in_;
    bool isUnpacked_;
    size_t covered_ = 0;
    /// The groups that the next part belongs to.
    std::vector<size_t> open_;
};

} // namespace vitrine::inspect
