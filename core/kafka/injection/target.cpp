#include "core/kafka/injection/target.h"

#include "core/kafka/injection/catalog.h"
#include "core/kafka/injection/message.h"

#include <algorithm>

namespace vitrine::injection {
namespace {

constexpr int8_t topicResourceType = 2;
constexpr int8_t groupResourceType = 32;
constexpr int8_t groupKeyType = 0;
/// A response's size and correlation id.
constexpr size_t responseHeadBytes = 8;

template <typename T>
T valueAt(const T* field) {
    return field != nullptr ? *field : T();
}

template <typename T>
void setIfThere(T* field, const std::type_identity_t<T>& value) {
    if (field != nullptr) {
        *field = value;
    }
}

Subject::Kind kindOf(const Entry& entry, const Entry& parent) {
    using enum Subject::Kind;
    if (entry.nameField == "ResourceName") {
        const int8_t type = valueAt(entry.type);
        return type == topicResourceType ? Topic : type == groupResourceType ? Group : Other;
    }
    if (entry.nameField == "Key" || parent.listField == "CoordinatorKeys") {
        return valueAt(entry.type != nullptr ? entry.type : parent.type) == groupKeyType ? Group : Other;
    }
    if (entry.nameField == "GroupId" || parent.listField.starts_with("Group")) {
        return Group;
    }
    return parent.listField.contains("Topic") ? Topic : Other;
}

/// Without its kind and its parts.
Subject identityOf(const Entry& entry) {
    return {.name = valueAt(entry.nullableName).value_or(valueAt(entry.name)),
            .topicId = valueAt(entry.topicId),
            .partition = valueAt(entry.partition),
            .producerId = valueAt(entry.producerId),
            .type = valueAt(entry.type)};
}

void giveIdentity(const Entry& entry, const Subject& subject) {
    setIfThere(entry.name, subject.name);
    if (subject.topicId.isZero() || !subject.name.empty()) {
        setIfThere(entry.nullableName, subject.name);
    }
    setIfThere(entry.topicId, subject.topicId);
    setIfThere(entry.partition, subject.partition);
    setIfThere(entry.producerId, subject.producerId);
    setIfThere(entry.type, subject.type);
}

/// A response may give both the name and the id of a topic, where its request gave one.
bool isSame(const Subject& asked, const Subject& other) {
    if (!asked.topicId.isZero()) {
        return asked.topicId == other.topicId;
    }
    return asked.name == other.name && asked.type == other.type && asked.partition == other.partition &&
           (!asked.name.empty() || asked.producerId == other.producerId);
}

Subject outline(const Entry& entry, const Entry& parent) {
    Subject subject = identityOf(entry);
    subject.kind = kindOf(entry, parent);
    for (size_t index = 0; entry.list && index < entry.list->size(); ++index) {
        subject.parts.push_back(outline(entry.list->at(index), entry));
    }
    return subject;
}

struct Filter {
    std::optional<std::string> topic;
    Uuid topicId;
    std::optional<std::string> group;
};

/// Leaves out the parts that `wanted` does not select. False if nothing is left.
bool narrow(Subject& subject, Filter wanted) {
    if (subject.kind == Subject::Kind::Topic && wanted.topic) {
        if (subject.topicId.isZero() ? subject.name != wanted.topic : subject.topicId != wanted.topicId) {
            return false;
        }
        wanted.topic.reset();
    }
    if (subject.kind == Subject::Kind::Group && wanted.group) {
        if (subject.name != wanted.group) {
            return false;
        }
        wanted.group.reset();
    }
    if (!wanted.topic && !wanted.group) {
        return true;
    }
    for (Subject& part : std::exchange(subject.parts, {})) {
        const bool isSelected = narrow(part, wanted);
        subject.isWhole &= isSelected && part.isWhole;
        if (isSelected) {
            subject.parts.push_back(std::move(part));
        }
    }
    return !subject.parts.empty();
}

void takeOut(const Entry& entry, const Subject& target) {
    for (size_t index = entry.list ? entry.list->size() : 0; index-- > 0;) {
        const Entry element = entry.list->at(index);
        const Subject identity = identityOf(element);
        const auto part =
            std::ranges::find_if(target.parts, [&](const Subject& each) { return isSame(each, identity); });
        if (part != target.parts.end()) {
            part->isWhole ? entry.list->erase(index) : takeOut(element, *part);
        }
    }
}

Entry placeFor(EntryList& list, const Subject& part) {
    for (size_t index = 0; !part.isWhole && index < list.size(); ++index) {
        if (isSame(part, identityOf(list.at(index)))) {
            return list.at(index);
        }
    }
    Entry added = list.append();
    giveIdentity(added, part);
    return added;
}

/// Adds `target` to a response, with the error as far in as it goes, unless `isOuter`. False if it has no
/// place.
bool addFailed(const Entry& entry, const Subject& target, ErrorCode error, bool isOuter) {
    if (target.isWhole && entry.error != nullptr && (isOuter || target.parts.empty() || !entry.list)) {
        *entry.error = error;
        setIfThere(entry.errorMessage, "A fault that was set in Vitrine failed this request.");
        setIfThere(entry.offset, noOffset);
        setIfThere(entry.node, noNode);
        return true;
    }
    bool isPlaced = false;
    for (const Subject& part : target.parts) {
        isPlaced |= entry.list && addFailed(placeFor(*entry.list, part), part, error, isOuter);
    }
    return isPlaced;
}

} // namespace

std::optional<Target> Target::in(const rpc::Incoming& request, const rpc::RequestFault& fault,
                                 const metadata::Image& image) {
    using protocol::ApiKey;
    const protocol::Version version = request.responder.context().version;
    const auto message = Message::request(fault.api, version);
    message->read(request.body, &request.frame);
    const Entry root = message->root();
    Subject all = outline(root, {});
    if (fault.api == ApiKey::Metadata && (root.isListNull || (version == 0 && all.parts.empty()))) {
        for (const auto& [name, topic] : image.topics()) {
            all.parts.push_back({Subject::Kind::Topic, name});
        }
    } else if (fault.api == ApiKey::DescribeLogDirs) {
        // Its response lists directories instead of the request's topics, and a broker has one.
        all.parts.assign(1, Subject());
    } else if (fault.api == ApiKey::AlterReplicaLogDirs) {
        // Its response lists the topics without their directories.
        for (Subject& directory : std::exchange(all.parts, {})) {
            std::ranges::move(directory.parts, std::back_inserter(all.parts));
        }
    }

    Target target;
    target.subject_ = all;
    target.error_ = fault.error;
    target.isOuterError_ = faultableApi(fault.api)->isOuter(fault.error);
    target.expectsReply_ = root.acks == nullptr || *root.acks != 0;
    const metadata::Topic* topic = fault.topic ? image.topic(*fault.topic) : nullptr;
    if (!narrow(target.subject_, {fault.topic, topic != nullptr ? topic->id : Uuid(), fault.group})) {
        return std::nullopt;
    }
    if (target.isOuterError_) {
        // Such an error is about a whole group or request, and so fails its other topics too.
        target.subject_ = std::move(all);
        narrow(target.subject_, {.group = fault.group});
    }
    // Whatever becomes of its topics, Metadata names the brokers.
    target.subject_.isWhole &= fault.api != ApiKey::Metadata;
    // Whatever becomes of its partitions, the request counts in its share session.
    target.subject_.isWhole &= fault.api != ApiKey::ShareAcknowledge || target.isOuterError_;
    if (fault.fate == events::RequestFate::Fail &&
        !addFailed(Message::response(fault.api, version)->root(), target.subject_, fault.error,
                   target.isOuterError_)) {
        return std::nullopt;
    }
    return target;
}

void Target::takeOutOf(rpc::Incoming& request) const {
    const rpc::Context& context = request.responder.context();
    const auto message = Message::request(context.apiKey, context.version);
    message->read(request.body, &request.frame);
    takeOut(message->root(), subject_);
    protocol::Writer writer(context.version, message->isFlexible());
    if (message->isFlexible()) {
        // A body begins with its header's tagged fields.
        appendUnsignedVarint(writer.out(), 0);
    }
    message->write(writer);
    request.frame = joined(writer.takePayload());
    request.body = request.frame.view();
}

void Target::answer(rpc::Responder responder, const rpc::Outgoing& served) const {
    if (!expectsReply_) {
        // That is all that Kafka tells a producer with acks=0 of an error.
        responder.closeConnection();
        return;
    }
    const rpc::Context& context = responder.context();
    const auto message = Message::response(context.apiKey, context.version);
    if (!isWhole()) {
        message->read(joined(served.frame).view().substr(responseHeadBytes), nullptr);
        takeOut(message->root(), subject_);
    }
    addFailed(message->root(), subject_, error_, isOuterError_);
    protocol::Writer writer = responder.startResponse(context.version, message->isFlexible());
    message->write(writer);
    responder.finish({writer.takePayload(), writer.firstError()});
}

SharedBytes joined(const Payload& payload) {
    Bytes bytes;
    for (const auto& part : payload) {
        if (const auto* run = std::get_if<SharedBytes>(&part)) {
            bytes += run->view();
        } else if (const auto& range = std::get<FileRange>(part); range.length > 0) {
            bytes += range.file->read(range.position, range.length);
        }
    }
    return SharedBytes(std::move(bytes));
}

} // namespace vitrine::injection
