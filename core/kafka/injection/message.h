#pragma once

#include "core/kafka/protocol/codec.h"

#include <memory>

// Any request or response, seen only as far as a fault needs. Nearly all of Kafka's messages are nested lists
// of topics, partitions or groups, and a response repeats its request's lists with an error code in each
// entry.

namespace vitrine::injection {

class EntryList;

/// A message, or an element of one of its lists. It points into the message, with null for each field that it
/// lacks in this version. A change of the list that holds it makes it invalid.
struct Entry {
    /// What Kafka calls the fields behind `name` and `list`, such as `GroupId` and `Topics`.
    std::string_view nameField;
    std::string_view listField;

    /// An entry has at most one of these two.
    std::string* name = nullptr;
    std::optional<std::string>* nullableName = nullptr;
    Uuid* topicId = nullptr;
    int32_t* partition = nullptr;
    ProducerId* producerId = nullptr;
    /// Of a resource, or of a coordinator's key.
    int8_t* type = nullptr;
    int16_t* acks = nullptr;

    ErrorCode* error = nullptr;
    std::optional<std::string>* errorMessage = nullptr;
    /// The first, if it has several.
    Offset* offset = nullptr;
    NodeId* node = nullptr;

    std::unique_ptr<EntryList> list;
    /// A null list asks for everything.
    bool isListNull = false;
};

class EntryList {
public:
    virtual ~EntryList() = default;

    virtual size_t size() const = 0;
    virtual Entry at(size_t index) const = 0;
    virtual Entry append() = 0;
    virtual void erase(size_t index) = 0;
};

class Message {
public:
    /// Both are blank, and `api` is one that Vitrine has messages for.
    static std::unique_ptr<Message> request(protocol::ApiKey api, protocol::Version version);
    static std::unique_ptr<Message> response(protocol::ApiKey api, protocol::Version version);
    virtual ~Message() = default;

    virtual bool isFlexible() const = 0;
    virtual Entry root() = 0;
    /// As `protocol::readBody`. Throws `DecodeError`.
    virtual void read(ByteView body, const SharedBytes* source) = 0;
    virtual void write(protocol::Writer& writer) const = 0;
};

} // namespace vitrine::injection
