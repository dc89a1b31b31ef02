#pragma once

#include "core/kafka/protocol/reader.h"
#include "core/kafka/protocol/writer.h"

namespace vitrine::protocol {

/// The body of a message that holds no records, without any header or version.
template <typename Message>
Bytes encode(const Message& message, Version version) {
    Writer writer(version, version >= Message::flexibleSince);
    writer.write(message);
    return writer.takeBytes();
}

/// Throws `DecodeError`. Bytes after the message are ignored, as a later version may have added fields.
template <typename Message>
Message decode(ByteView bytes, Version version, const SharedBytes* source = nullptr) {
    Message message;
    Reader(bytes, version, version >= Message::flexibleSince, source).read(message);
    return message;
}

} // namespace vitrine::protocol
