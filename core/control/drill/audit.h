#pragma once

#include "core/control/drill/stage.h"

#include <map>
#include <set>

namespace vitrine::drill {

/// What went into the program, and what has come out. It knows nothing of time or of strikes but their
/// rounds.
class Audit {
public:
    struct Copy {
        /// A line of the output command has no topic, and its number as its offset.
        Place place;
        size_t round = 0;
    };

    struct Input {
        std::string id;
        std::optional<std::string> key;
        Place place;
        size_t round = 0;
        /// It may have been fed before the program's first position, so it need not arrive.
        bool isProbe = false;
        std::vector<Copy> copies;
    };

    /// Points into the audit, until its next change.
    struct Harm {
        const Input* input = nullptr;
        size_t round = 0;
        /// Of one that is reordered: the input before it under its key, which it overtook.
        const Input* overtaken = nullptr;
    };

    void add(Input input);
    void take(const Output& output, size_t round);
    /// All that the output command prints now.
    void takeListing(const std::vector<std::string>& ids, size_t round);
    /// From now on, where an input topic's records have all gone to several outputs, each needs them all.
    void learnFanOut();

    const std::vector<Input>& inputs() const { return inputs_; }
    bool hasArrived(const Input& input) const;
    /// The outputs that it needs and has not reached. Empty where any one would do.
    std::set<std::string> outputsMissed(const Input& input) const;
    /// In the order in which they were fed, from that input on.
    std::vector<const Input*> missing(size_t from = 0) const;
    /// Whether one that was fed after it, to the same partition, has arrived.
    bool isOvertaken(const Input& input) const;

    std::vector<Harm> duplicated() const;
    /// A key's order is kept if dropping some copies leaves it, since a restart may repeat records.
    std::vector<Harm> reordered() const;

    /// All outputs of the inputs, and only the first of each.
    int64_t copies() const { return copies_; }
    int64_t firstCopies() const { return firstCopies_; }
    /// The outputs with no input's id, and the latest of those.
    int64_t strangers() const { return strangers_; }
    const Output& stranger() const { return stranger_; }

private:
    std::vector<Input> inputs_;
    std::map<std::string, size_t> byId_;
    std::map<std::string, std::set<std::string>> fanOut_;
    /// The highest offset that has arrived.
    std::map<TopicPartition, Offset> reached_;
    int64_t copies_ = 0;
    int64_t firstCopies_ = 0;
    int64_t strangers_ = 0;
    Output stranger_;
    /// What earlier runs left in the database.
    std::optional<int64_t> oldLines_;
};

} // namespace vitrine::drill
