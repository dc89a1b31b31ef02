#include "core/kafka/protocol/reader.h"

#include <fmt/format.h>

namespace vitrine::protocol {

void Reader::skipTags() {
    for (uint64_t left = flexible_ ? in_.unsignedVarint() : 0; left > 0; --left) {
        in_.unsignedVarint();
        in_.take(in_.unsignedVarint());
    }
}

std::optional<ByteView> Reader::findTag(uint32_t tag) const {
    ByteReader ahead = in_;
    for (uint64_t left = ahead.unsignedVarint(); left > 0; --left) {
        const uint64_t found = ahead.unsignedVarint();
        const ByteView field = ahead.take(ahead.unsignedVarint());
        if (found == tag) {
            return field;
        }
    }
    return std::nullopt;
}

std::optional<size_t> Reader::length(bool wide) {
    if (flexible_) {
        const uint64_t lengthPlusOne = in_.unsignedVarint();
        return lengthPlusOne == 0 ? std::nullopt : std::optional<size_t>(lengthPlusOne - 1);
    }
    const int32_t length = wide ? in_.integer<int32_t>() : in_.integer<int16_t>();
    return length < 0 ? std::nullopt : std::optional<size_t>(length);
}

std::optional<size_t> Reader::elementCount() {
    const auto count = length(true);
    if (count > in_.rest().size()) {
        throw DecodeError("an array has more elements than the message has bytes");
    }
    elements_ += count.value_or(0);
    if (elements_ > maxElements) {
        throw DecodeError(fmt::format("the message has more than {} array elements", maxElements));
    }
    return count;
}

bool Reader::readNullable(std::string& value) {
    const auto size = length(false);
    if (size > size_t{INT16_MAX}) {
        throw DecodeError("a string is longer than 32,767 bytes");
    }
    value = in_.take(size.value_or(0));
    return size.has_value();
}

bool Reader::readNullable(Blob& value) {
    const auto size = length(true);
    value.bytes = in_.take(size.value_or(0));
    return size.has_value();
}

bool Reader::readNullable(Records& value) {
    const ByteView bytes = in_.take(length(true).value_or(0));
    if (!bytes.empty()) {
        value.bytes = source_ != nullptr ? source_->slice(bytes.data() - source_->view().data(), bytes.size())
                                         : SharedBytes(Bytes(bytes));
    }
    return true;
}

bool Reader::readNullable(Uuid& value) {
    value.high = in_.integer<uint64_t>();
    value.low = in_.integer<uint64_t>();
    return true;
}

} // namespace vitrine::protocol
