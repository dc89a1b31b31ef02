#include "core/observe/view/applications.h"
#include "core/worlds/live/live_cluster.h"
#include "core/worlds/os/live_env.h"
#include "tests/bench/load/load.h"

#include <cstdio>
#include <set>

#include <fmt/format.h>

namespace vitrine::load {
namespace {

/// Prints a line for the first view, and one for each finding when it first shows.
class FindingPrinter final : public cluster::Cluster::Watcher {
    void onView(std::shared_ptr<const cluster::ClusterView> view) override {
        print("", "");
        for (const cluster::Finding& finding : view->applications->findings) {
            print(finding.code, finding.topic);
        }
    }
    void onEvents(std::vector<Event> /*events*/) override {}
    void onEnded(const Error& /*why*/) override {}

    void print(const std::string& code, const std::string& topic) {
        if (printed_.emplace(code, topic).second) {
            fmt::print("{{\"code\":\"{}\",\"topic\":\"{}\",\"time\":{}}}\n", code, topic,
                       live::wallClockNow());
            std::fflush(stdout);
        }
    }

    std::set<std::pair<std::string, std::string>> printed_;
};

} // namespace

Figures findings(const Arguments& arguments) {
    FindingPrinter printer;
    const auto cluster = live::LiveCluster::join(arguments.text("dir")).value();
    cluster->watch(printer);
    std::getchar();
    return {};
}

} // namespace vitrine::load
