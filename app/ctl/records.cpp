#include "app/ctl/records.h"

#include "core/live/console.h"
#include "core/live/provision.h"
#include <fmt/format.h>

namespace vitrine::ctl {

namespace {

using record_files::Format;

/// On a terminal, once the work has taken a moment.
class Progress {
public:
    explicit Progress(bool wanted) : shows_(wanted && live::isTerminal(stderr)) {}
    ~Progress() { print(hasShown_ ? "\r\x1b[K" : "", stderr); }

    void show(size_t count, const std::string& rest) {
        if (shows_ && Clock::now() >= next_) {
            next_ = Clock::now() + 200ms;
            hasShown_ = print(fmt::format("\r{}{}", count, rest), stderr);
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    bool shows_;
    bool hasShown_ = false;
    Clock::time_point next_ = Clock::now() + 500ms;
};

record_files::Records recordsIn(const commands::Produce& command, const registry::Catalog& catalog) try {
    constexpr size_t mostBytes = size_t{256} * 1024 * 1024;
    constexpr size_t mostRecords = 5'000'000;
    record_files::ReadOptions options{
        command.format.value_or(record_files::formatOf(command.file)), command.keyField, {}, mostRecords};
    if (!command.subject.empty()) {
        options.encode = [&](const Bytes& json) { return catalog.encode(command.subject, json); };
    }
    if (command.file == "-" && live::isTerminal(stdin)) {
        tell("Type a record on each line. Ctrl+D sends them.");
    }
    return record_files::parse(live::readFile(command.file, mostBytes), options);
} catch (const std::runtime_error& error) {
    throw Failure("failed", fmt::format("Nothing was sent. {}: {}",
                                        command.file == "-" ? "Standard input" : command.file, error.what()));
}

void decodeIn(std::optional<Bytes>& bytes, const registry::Catalog& catalog) try {
    if (auto json = bytes ? catalog.decode(*bytes) : std::nullopt) {
        bytes = std::move(json);
    }
} catch (const registry::AvroError&) {
    // It only starts as Avro would.
}

std::string lineFor(client::ConsumerRecord record, Format format) {
    static const bool isTerminal = live::isTerminal(stdout);
    inspect::StoredRecord stored{record.offset, record.timestamp, std::move(record.key),
                                 std::move(record.value)};
    for (client::Header& header : record.headers) {
        stored.headers.emplace_back(std::move(header.key), std::move(header.value));
    }
    std::string line = format == Format::Lines
                           ? stored.value.value_or("") + '\n'
                           : (format == Format::Csv ? record_files::csvLine : record_files::jsonLine)(
                                 record.partition.partition, stored);
    return isTerminal
               ? printable(std::string_view(line).substr(0, line.size() - (format == Format::Csv ? 2 : 1))) +
                     '\n'
               : line;
}

} // namespace

void produce(const Context& context, const commands::Produce& command) {
    live::BlockingClient client(orFail(context.join().view())->bootstrap());
    record_files::Records records =
        recordsIn(command, command.subject.empty() ? registry::Catalog() : client.schemas());
    const size_t count = records.size();
    {
        Progress progress(true);
        client.produce(command.topic, std::move(records),
                       [&, rest = fmt::format(" of {} records", count)](size_t written) {
                           progress.show(written, rest);
                       });
    }
    output(context.style().produced(command.topic, count));
}

void consume(const Context& context, const commands::Consume& command) {
    live::BlockingClient client(orFail(context.join().view())->bootstrap());
    const Format format = command.format.value_or(context.json ? Format::Json : Format::Lines);
    const registry::Catalog catalog =
        command.decodes || format == Format::Lines ? client.schemas() : registry::Catalog();
    Progress progress(!live::isTerminal(stdout) && !command.reading.follows);
    std::string text = format == Format::Csv ? record_files::csvHeading() : "";
    size_t count = 0;
    client.consume(command.reading, [&](std::vector<client::ConsumerRecord> records) {
        for (client::ConsumerRecord& record :
             std::span(records).first(std::min(records.size(), command.most - count))) {
            decodeIn(record.key, catalog);
            decodeIn(record.value, catalog);
            text += lineFor(std::move(record), format);
            ++count;
        }
        progress.show(count, " records");
        return output(std::exchange(text, {})) && count < command.most;
    });
    output(text);
}

} // namespace vitrine::ctl
