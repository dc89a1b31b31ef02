#include "app/ctl/records.h"

#include "core/data/formats/avro_data.h"
#include "core/worlds/filter/latest.h"
#include "core/worlds/filter/sieve.h"
#include "core/worlds/live/provision.h"
#include "core/worlds/os/console.h"
#include <fmt/format.h>
#include <list>

namespace vitrine::ctl {

namespace {

using record_files::Format;

/// Shown only on a terminal, and only once the work has taken a moment.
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
    record_files::ReadOptions options;
    if (!command.subject.empty()) {
        options.encode = [&](const Bytes& json, bool isRow) {
            return catalog.encode(command.subject, json, isRow);
        };
    }
    return readRecords(command.file, std::move(options));
} catch (const std::runtime_error& error) {
    throw Failure("failed", fmt::format("Nothing was sent. {}", error.what()));
}

/// Turns Avro into JSON, and reads the schemas when it meets an id that it does not know.
class Decoder {
public:
    Decoder(live::BlockingClient& client, const live::BlockingClient::Reading& reading)
        : client_(client), reading_(reading) {}

    void decode(filter::Rows& records) {
        // A schema is registered before its records are written, so one look is enough for all of these.
        bool mayLook = catalog_ == nullptr || reading_.follows;
        for (auto& [partition, record] : records) {
            for (std::optional<Bytes>* bytes : {&record.key, &record.value}) {
                const auto id = *bytes ? registry::schemaIdOf(**bytes) : std::nullopt;
                if (!id) {
                    continue;
                }
                if ((catalog_ == nullptr || catalog_->withId(*id, reading_.topic) == nullptr) &&
                    std::exchange(mayLook, false)) {
                    catalog_ = &client_.schemas();
                }
                *bytes = catalog_->readable(**bytes, reading_.topic);
            }
        }
    }

private:
    live::BlockingClient& client_;
    const live::BlockingClient::Reading& reading_;
    const registry::Catalog* catalog_ = nullptr;
};

std::string lineFor(const filter::Row& row, Format format) {
    static const bool isTerminal = live::isTerminal(stdout);
    std::string line = format == Format::Lines
                           ? row.record.value.value_or("") + '\n'
                           : (format == Format::Csv ? record_files::csvLine
                                                    : record_files::jsonLine)(row.partition, row.record);
    return isTerminal
               ? printable(std::string_view(line).substr(0, line.size() - (format == Format::Csv ? 2 : 1))) +
                     '\n'
               : line;
}

/// `--grep` and `--where`.
class Sieves {
public:
    /// A mistake in either is a usage error, which needs no cluster.
    Sieves(const commands::Consume& command, const filter::Sieve::Decode& decode) try {
        using enum filter::Filter::Kind;
        for (const auto& [kind, text] : {std::pair(Text, command.text), {Expression, command.expression}}) {
            if (text) {
                filter::Rows none;
                sieves_.emplace_back(filter::Filter{kind, *text}, command.latestOnly, decode).sift(none);
            }
        }
    } catch (const filter::BadFilter& bad) {
        throw Failure("wrong_usage", bad.what());
    }

    filter::Rows sift(std::vector<live::BlockingClient::Record> records) {
        filter::Rows rows;
        for (auto& [partition, stored] : records) {
            rows.push_back({partition, std::move(stored)});
        }
        for (filter::Sieve& sieve : sieves_) {
            sieve.sift(rows);
            if (!sieve.firstError().empty() && !std::exchange(hasWarned_, true)) {
                tell(fmt::format(
                    "Records on which the expression fails are left out. For the first, jq says: {}",
                    sieve.firstError()));
            }
        }
        return rows;
    }

private:
    std::list<filter::Sieve> sieves_;
    bool hasWarned_ = false;
};

} // namespace

record_files::Records readRecords(const RecordsFile& file, record_files::ReadOptions options) try {
    constexpr size_t mostBytes = size_t{256} * 1024 * 1024;
    constexpr size_t mostRecords = 5'000'000;
    if (file.path == "-" && live::isTerminal(stdin)) {
        tell("Type a record on each line. Ctrl+D sends them.");
    }
    const std::string text = live::readFile(file.path, mostBytes);
    options.format = file.format ? *file.format : record_files::formatOf(file.path, text);
    options.keyField = file.keyField;
    options.maxRecords = mostRecords;
    return record_files::parse(text, options);
} catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("{}: {}", file.path == "-" ? "Standard input" : file.path, error.what()));
}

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
    std::optional<Decoder> decoder;
    Sieves sieves(command, [&](filter::Rows& rows) { rows.empty() ? void() : decoder->decode(rows); });
    live::BlockingClient client(orFail(context.join().view())->bootstrap());
    decoder.emplace(client, command.reading);
    const Format format = command.format.value_or(context.json ? Format::Json : Format::Lines);
    Progress progress(!live::isTerminal(stdout) && !command.reading.follows);
    std::string text = format == Format::Csv ? record_files::csvHeading() : "";
    size_t count = 0;
    const auto printRows = [&](filter::Rows rows) {
        rows.resize(std::min(rows.size(), command.most - count));
        if (command.decodes || format == Format::Lines) {
            decoder->decode(rows);
        }
        for (const filter::Row& row : rows) {
            text += lineFor(row, format);
        }
        count += rows.size();
        progress.show(count, " records");
        return output(std::exchange(text, {})) && count < command.most;
    };
    filter::Latest latest;
    client.consume(command.reading, [&](std::vector<live::BlockingClient::Record> records) {
        filter::Rows rows = sieves.sift(std::move(records));
        if (!command.latestOnly) {
            return printRows(std::move(rows));
        }
        for (filter::Row& row : rows) {
            latest.add(std::move(row));
        }
        return true;
    });
    for (const filter::Latest::RowPtr& row : latest.rows()) {
        if (!printRows({*row})) {
            break;
        }
    }
    output(text);
}

} // namespace vitrine::ctl
