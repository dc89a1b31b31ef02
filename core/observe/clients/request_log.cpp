#include "core/observe/clients/request_log.h"

#include "core/events/client_notes.h"

namespace vitrine::clients {
namespace {

size_t bytesOfLine(const RequestLine& line) {
    size_t bytes = sizeof line + line.clientId.size() + line.group.size() + line.message.size();
    for (const std::string& topic : line.topics) {
        bytes += sizeof(std::string) + topic.size() + 16;
    }
    return bytes;
}

bool passes(const RequestLine& line, const RequestFilter& filter) {
    return (!filter.clientId || line.clientId == filter.clientId) &&
           (!filter.client || line.client == filter.client) && (!filter.api || line.api == filter.api) &&
           (!filter.topic || std::ranges::find(line.topics, *filter.topic) != line.topics.end());
}

} // namespace

void RequestLog::add(RequestLine line) {
    Shelf& shelf = line.error == ErrorCode::None ? plain_ : errors_;
    line.id = ++lastId_;
    shelf.bytes += bytesOfLine(line);
    shelf.lines.push_back(std::move(line));
    while (shelf.bytes > shelf.maxBytes) {
        shelf.bytes -= bytesOfLine(shelf.lines.front());
        shelf.lines.pop_front();
    }
}

std::vector<RequestLine> RequestLog::find(const RequestFilter& filter) const {
    RequestFilter wanted = filter;
    if (filter.clientId) {
        wanted.clientId = notes::shortened(*filter.clientId);
    }
    std::vector<RequestLine> found;
    const auto addFrom = [&](const Shelf& shelf) {
        std::copy_if(std::ranges::upper_bound(shelf.lines, filter.after, {}, &RequestLine::id),
                     shelf.lines.end(), std::back_inserter(found),
                     [&](const RequestLine& line) { return passes(line, wanted); });
    };
    addFrom(errors_);
    if (!filter.errorsOnly) {
        const auto errors = std::ssize(found);
        addFrom(plain_);
        std::ranges::inplace_merge(found, found.begin() + errors, {}, &RequestLine::id);
    }
    return found;
}

} // namespace vitrine::clients
