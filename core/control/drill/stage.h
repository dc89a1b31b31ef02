#pragma once

#include "core/control/drill/terms.h"
#include "core/control/drill/verdict.h"
#include "core/observe/doctor/query.h"
#include "core/observe/view/view.h"

namespace vitrine::drill {

struct Place {
    TopicPartition partition;
    Offset offset{};
};

/// A record of an output topic, read as `read_committed`.
struct Output {
    Place place;
    /// Nothing if it has none where the terms say.
    std::optional<std::string> id;
    /// Of one without an id: the start of its value.
    std::string excerpt;
};

/// One run of the output command.
struct Listing {
    /// What it printed, line by line. An error's first line says how it failed, and the rest is the end of
    /// its standard error.
    Result<std::vector<std::string>> ids;
    /// By `Stage::elapsed`.
    Duration startedAt{};
};

/// Copies of the user's program, by their numbers from 1. Each is its process and all that this starts.
class Instances {
public:
    enum class Signal : uint8_t { Terminate, Freeze, Thaw };

    struct Activity {
        /// Of all its processes, those that have ended too.
        Duration processorTime{};
        /// Where it has TCP connections to, or is opening them.
        std::vector<Endpoint> peers;
        /// One of its threads is on a processor now, or waits for one.
        bool isRunnable = false;
    };

    virtual ~Instances() = default;

    /// The program and its script, without other arguments.
    virtual std::string name() const = 0;
    /// That instance does not run. An error says why the program cannot be run at all.
    virtual Result<> start(int instance) = 0;
    /// To all its processes.
    virtual void signal(int instance, Signal signal) = 0;
    /// Returns once all its processes are gone. None of them may act on the death of another.
    virtual void kill(int instance) = 0;
    /// Once it has ended: the status of its first process, as a shell gives it. When that process ends, the
    /// others are killed, as in a container. After `Terminate`, they may end in their own time.
    virtual std::optional<int> status(int instance) = 0;
    /// The last lines that its latest life printed, on either stream.
    virtual std::string output(int instance) = 0;
    virtual Activity activity(int instance) = 0;
};

/// Where a drill takes place: a cluster that is ready, and the program. Calls block. Each throws
/// `std::runtime_error` once the drill is interrupted or its cluster has ended.
class Stage {
public:
    virtual ~Stage() = default;

    virtual Duration elapsed() = 0;
    /// Returns early if a view or some output arrives.
    virtual void wait(Duration most) = 0;
    /// The latest.
    virtual std::shared_ptr<const cluster::ClusterView> view() = 0;
    virtual Result<cluster::Outcome> perform(const cluster::Action& action) = 0;
    virtual Result<doctor::Answer> ask(const doctor::Query& query) = 0;

    /// Writes each once and in order, with `acks=all`, and returns their places. No fault on requests matches
    /// these writes. Each record has its topic and its partition. With a `subject`, it is sent as Avro.
    virtual std::vector<Place> feed(const record_files::Records& records) = 0;
    /// What has been read from the output topics since the last call, in each partition's order. Reading
    /// starts at the first call, from their beginning, and goes on in the background through any fault.
    virtual std::vector<Output> takeOutputs() = 0;
    /// Waits until `takeOutputs` would reach the last stable offsets, as the leaders have them now.
    virtual void catchUp() = 0;
    /// The latest run of the output command that has ended since the last call. From the first call on, it is
    /// run again and again in the background, with a pause between.
    virtual std::optional<Listing> takeListing() = 0;

    virtual Instances& instances() = 0;
    /// Called whenever it has changed.
    virtual void show(const Verdict& verdict) = 0;
};

} // namespace vitrine::drill
