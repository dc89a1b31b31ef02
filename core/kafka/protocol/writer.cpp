#include "core/kafka/protocol/writer.h"

#include "core/base/check.h"

namespace vitrine::protocol {

Payload Writer::takePayload() {
    endRun();
    return std::move(parts_);
}

Bytes Writer::takeBytes() {
    VITRINE_CHECK(parts_.empty());
    return std::move(out_);
}

void Writer::write(const std::string& value) {
    // Only a message that quotes a client's own long string can be over the limit.
    const ByteView text = ByteView(value).substr(0, INT16_MAX);
    writeLength(static_cast<int64_t>(text.size()), false);
    out_ += text;
}

void Writer::write(const Blob& value) {
    writeLength(static_cast<int64_t>(value.bytes.size()), true);
    out_ += value.bytes;
}

void Writer::write(const Records& value) {
    constexpr size_t cheaperToCopy = 4096;
    writeLength(static_cast<int64_t>(value.size()), true);
    if (value.bytes.size() <= cheaperToCopy) {
        out_ += value.bytes.view();
    } else {
        endRun();
        parts_.emplace_back(value.bytes);
    }
    if (value.range.length > 0) {
        endRun();
        parts_.emplace_back(value.range);
    }
}

void Writer::write(const Uuid& value) {
    appendInteger(out_, value.high);
    appendInteger(out_, value.low);
}

void Writer::writeLength(int64_t length, bool wide) {
    if (flexible_) {
        appendUnsignedVarint(out_, static_cast<uint64_t>(length + 1));
    } else if (wide) {
        appendInteger(out_, static_cast<int32_t>(length));
    } else {
        appendInteger(out_, static_cast<int16_t>(length));
    }
}

void Writer::addTag(uint32_t tag, ByteView field) {
    appendUnsignedVarint(tags_, tag);
    appendUnsignedVarint(tags_, field.size());
    tags_ += field;
    ++tagCount_;
}

void Writer::writeTags() {
    if (flexible_) {
        appendUnsignedVarint(out_, std::exchange(tagCount_, 0));
        out_ += tags_;
        tags_.clear();
    }
}

void Writer::endRun() {
    if (!out_.empty()) {
        parts_.emplace_back(SharedBytes(std::exchange(out_, {})));
    }
}

} // namespace vitrine::protocol
