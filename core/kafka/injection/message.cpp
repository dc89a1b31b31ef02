#include "core/kafka/injection/message.h"

#include "core/base/check.h"
#include "core/kafka/protocol/messages/all.h"
#include "core/kafka/protocol/request_header.h"

#include <algorithm>

namespace vitrine::injection {
namespace {

using protocol::Version;

bool isAmong(std::string_view field, std::initializer_list<std::string_view> fields) {
    return std::ranges::count(fields, field) > 0;
}

bool holdsName(std::string_view field) {
    return isAmong(field,
                   {"Name", "Topic", "TopicName", "GroupId", "Key", "TransactionalId", "ResourceName"});
}

/// Whether a list has what a request asks about, or the answers to that.
bool holdsEntries(std::string_view field) {
    return isAmong(field, {"Topics",
                           "TopicData",
                           "TopicNames",
                           "TopicPartitions",
                           "TopicResults",
                           "V3AndBelowTopics",
                           "ResultsByTopicV3AndBelow",
                           "ReplicaElectionResults",
                           "Partitions",
                           "PartitionData",
                           "PartitionIndexes",
                           "PartitionResponses",
                           "PartitionResult",
                           "ResultsByPartition",
                           "Groups",
                           "GroupIds",
                           "GroupsNames",
                           "CoordinatorKeys",
                           "Coordinators",
                           "Transactions",
                           "TransactionalIds",
                           "TransactionStates",
                           "ResultsByTransaction",
                           "Markers",
                           "Dirs",
                           "Resources",
                           "Creations",
                           "Filters",
                           "FilterResults",
                           "Responses",
                           "Results"});
}

template <typename Element>
Entry entryOf(Element& element, Version version);

template <typename Element>
class ListOf final : public EntryList {
public:
    ListOf(std::vector<Element>& elements, Version version) : elements_(elements), version_(version) {}

    size_t size() const override { return elements_.size(); }
    Entry at(size_t index) const override { return entryOf(elements_[index], version_); }
    Entry append() override {
        elements_.resize(size() + 1);
        return at(size() - 1);
    }
    void erase(size_t index) override { elements_.erase(elements_.begin() + static_cast<ptrdiff_t>(index)); }

private:
    std::vector<Element>& elements_;
    Version version_;
};

/// Fills an `Entry` from a struct's description.
struct FieldFinder {
    Version version;
    Entry entry;

    void operator()(const char* field, auto& value, protocol::Versions versions = protocol::always) {
        if (versions.contains(version)) {
            take(field, value);
        }
    }
    void tagged(uint32_t /*tag*/, const char* /*field*/, const auto&... /*rest*/) {}

    void take(std::string_view /*field*/, const auto& /*other*/) {}
    void take(std::string_view /*field*/, ErrorCode& value) { entry.error = &value; }
    void take(std::string_view /*field*/, Offset& value) {
        entry.offset = entry.offset != nullptr ? entry.offset : &value;
    }
    void take(std::string_view /*field*/, NodeId& value) { entry.node = &value; }
    void take(std::string_view /*field*/, ProducerId& value) { entry.producerId = &value; }
    void take(std::string_view /*field*/, Uuid& value) { entry.topicId = &value; }

    void take(std::string_view field, int8_t& value) {
        entry.type = isAmong(field, {"ResourceType", "KeyType"}) ? &value : entry.type;
    }
    void take(std::string_view field, int16_t& value) { entry.acks = field == "Acks" ? &value : entry.acks; }
    void take(std::string_view field, int32_t& value) {
        if (isAmong(field, {"Index", "Partition", "PartitionIndex", "PartitionId"})) {
            entry.partition = &value;
        }
    }

    // Where a request has both, its group follows its transactional id, and so replaces it here.
    void take(std::string_view field, std::string& value) {
        if (holdsName(field)) {
            entry.nameField = field;
            entry.name = &value;
        }
    }
    void take(std::string_view field, std::optional<std::string>& value) {
        if (holdsName(field)) {
            entry.nameField = field;
            entry.nullableName = &value;
        } else if (field == "ErrorMessage") {
            entry.errorMessage = &value;
        }
    }

    template <typename Element>
    void take(std::string_view field, std::vector<Element>& elements) {
        if (holdsEntries(field)) {
            entry.listField = field;
            // `make_unique` would compile one more kind of pointer for each of some two hundred types.
            entry.list.reset(new ListOf<Element>(elements, version));
        }
    }
    template <typename Element>
    void take(std::string_view field, std::optional<std::vector<Element>>& elements) {
        if (elements) {
            take(field, *elements);
        } else {
            entry.isListNull |= holdsEntries(field);
        }
    }
};

template <typename Element>
Entry entryOf(Element& element, Version version) {
    FieldFinder finder{version};
    if constexpr (requires { element.describe(finder); }) {
        element.describe(finder);
    } else {
        finder.take(std::is_same_v<Element, std::string> ? "Name" : "Partition", element);
    }
    return std::move(finder.entry);
}

template <typename Body>
class MessageOf final : public Message {
public:
    explicit MessageOf(Version version) : version_(version) {}

    bool isFlexible() const override { return version_ >= Body::flexibleSince; }
    Entry root() override { return entryOf(body_, version_); }
    void read(ByteView body, const SharedBytes* source) override {
        body_ = protocol::readBody<Body>(body, version_, source);
    }
    void write(protocol::Writer& writer) const override { writer.write(body_); }

private:
    Body body_;
    Version version_;
};

template <typename... Requests>
std::unique_ptr<Message> blankMessage(protocol::RequestList<Requests...> /*all*/, protocol::ApiKey api,
                                      Version version, bool isResponse) {
    Message* made = nullptr;
    ((made = Requests::apiKey != api ? made
             : isResponse ? static_cast<Message*>(new MessageOf<typename Requests::Response>(version))
                          : new MessageOf<Requests>(version)),
     ...);
    VITRINE_CHECK(made != nullptr);
    return std::unique_ptr<Message>(made);
}

} // namespace

std::unique_ptr<Message> Message::request(protocol::ApiKey api, Version version) {
    return blankMessage(protocol::AllRequests(), api, version, false);
}

std::unique_ptr<Message> Message::response(protocol::ApiKey api, Version version) {
    return blankMessage(protocol::AllRequests(), api, version, true);
}

} // namespace vitrine::injection
