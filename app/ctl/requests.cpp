#include "app/ctl/applications.h"
#include "app/ctl/columns.h"
#include "app/ctl/json.h"

#include <thread>

#include <fmt/ranges.h>

namespace vitrine::ctl {
namespace {

using clients::RequestLine;

Json describeRequest(const RequestLine& line) {
    return {{"id", line.id},
            {"time", line.time},
            {"node", toJson(line.node)},
            {"client", line.clientId},
            {"pid", line.pid == 0 ? Json() : Json(line.pid)},
            {"api", protocol::apiWord(line.api)},
            {"version", line.version},
            {"topics", line.topics},
            {"group", textOrNull(line.group)},
            {"error", line.error == ErrorCode::None ? Json() : Json(errorName(line.error))},
            {"message", textOrNull(line.message)},
            {"answered", line.answered},
            {"count", line.count},
            {"elapsed_us", line.elapsedUs},
            {"bytes_in", line.bytesIn},
            {"bytes_out", line.bytesOut}};
}

/// Of fixed widths, since lines that follow cannot be measured first.
std::string lineOf(const RequestLine& line) {
    std::vector<std::string> rest = line.topics;
    if (!line.group.empty()) {
        rest.push_back("group " + line.group);
    }
    if (line.count > 1) {
        rest.push_back(fmt::format("{} times", line.count));
    }
    if (line.error != ErrorCode::None) {
        rest.push_back(errorName(line.error) + (line.message.empty() ? "" : ": " + line.message));
    }
    if (!line.answered) {
        rest.emplace_back("no reply");
    }
    const std::string text = fmt::format("{}  broker {}  {:<20} {:<18} {:>8.1f} ms  {}", clockOf(line.time),
                                         line.node, textOrDash(line.clientId), protocol::apiWord(line.api),
                                         static_cast<double>(line.elapsedUs) / 1000,
                                         printable(fmt::to_string(fmt::join(rest, ", "))));
    return std::string(trim(text)) + '\n';
}

} // namespace

void listRequests(const Context& context, const commands::Requests& command) {
    live::BlockingCluster cluster = context.join();
    clients::RequestFilter filter = command.filter;
    do {
        std::this_thread::sleep_for(live::BlockingCluster::reportDelay);
        auto answer = cluster.ask({filter});
        if (!answer && command.follow && answer.error().code == ErrorCode::None) {
            return;
        }
        const std::vector<RequestLine> lines = orFail(std::move(answer)).requests;
        if (context.json && !command.follow) {
            output(dump({{"requests", listOf(lines, describeRequest)}}));
            return;
        }
        std::string text;
        for (const RequestLine& line : lines) {
            text += context.json ? dump(describeRequest(line), -1) : lineOf(line);
            filter.after = line.id;
        }
        if (!output(text.empty() && !command.follow ? "No recent request matches.\n" : text)) {
            return;
        }
    } while (command.follow);
}

} // namespace vitrine::ctl
