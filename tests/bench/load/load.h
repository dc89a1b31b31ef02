#pragma once

#include "core/base/ids.h"

#include <chrono>
#include <map>
#include <string>
#include <vector>

// The loads that the benchmark puts on a cluster. Each prints its figures as one JSON object, or throws.

namespace vitrine::load {

using Clock = std::chrono::steady_clock;
using Figures = std::map<std::string, double>;

/// The NAME=VALUE words of the command line.
struct Arguments {
    std::map<std::string, std::string> values;

    const std::string& text(const std::string& name) const;
    int64_t number(const std::string& name) const { return std::stoll(text(name)); }
    std::vector<Endpoint> endpoints(const std::string& name) const;
};

double secondsSince(Clock::time_point start);
/// Text of which zstd leaves about a third, as it does of JSON.
std::string sampleText(size_t size);

// With librdkafka.
Figures write(const Arguments& arguments);
Figures read(const Arguments& arguments);
Figures ping(const Arguments& arguments);
Figures stream(const Arguments& arguments);

// With requests made in advance, where a real client would be the limit.
Figures lightWrite(const Arguments& arguments);
Figures lightRead(const Arguments& arguments);
Figures lightTouch(const Arguments& arguments);
/// So many `members` of a new share group accept all `records` of the topic.
Figures shareRead(const Arguments& arguments);
Figures connections(const Arguments& arguments);
Figures groups(const Arguments& arguments);
Figures standIns(const Arguments& arguments);
/// Gives two `leaders` the same work in short turns. `ratio` is the median of the first's time over the
/// other's.
Figures turns(const Arguments& arguments);
/// Clients that come at a steady `rate`, each with new names. They write, read in a group, and leave.
Figures visitors(const Arguments& arguments);

/// Watches the cluster in `dir` as the window does, until its standard input ends.
Figures findings(const Arguments& arguments);

// With no broker.
Figures bareWrite(const Arguments& arguments);
Figures bareSendfile(const Arguments& arguments);

} // namespace vitrine::load
