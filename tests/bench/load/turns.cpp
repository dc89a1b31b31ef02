#include "tests/bench/load/light.h"

#include <algorithm>

namespace vitrine::load {
namespace {

/// The writers of one partition, and its reader if it has one.
class Contestant {
public:
    Contestant(Caller& caller, const Endpoint& leader, const Arguments& arguments)
        : caller_(caller), arguments_(arguments), write_(writeOf(arguments)),
          reader_(caller.connect(leader)) {
        for (int64_t left = arguments.number("writers"); left > 0; --left) {
            writers_.insert(writers_.end(), arguments.number("flight"), &caller.connect(leader));
        }
        fetched_ = end_ =
            offsetIn(caller.call(*writers_.front(), write_, namingVersion)) + arguments.number("batch");
    }

    /// Returns its seconds.
    double takeTurn() {
        unsent_ = arguments_.number("batches");
        end_ = end_ + (unsent_ * arguments_.number("batch"));
        const auto start = Clock::now();
        if (arguments_.number("readers") > 0) {
            readOn();
        }
        for (rpc::Client* writer : writers_) {
            writeOn(*writer);
        }
        caller_.settle();
        return secondsSince(start);
    }

private:
    void writeOn(rpc::Client& writer) {
        if (unsent_-- > 0) {
            const auto onResponse = [this, &writer](const protocol::ProduceResponse& response) {
                offsetIn(response);
                writeOn(writer);
            };
            caller_.send(writer, write_, onResponse, namingVersion);
        }
    }

    void readOn() {
        if (fetched_ < end_) {
            const auto onResponse = [this](const protocol::FetchResponse& response) {
                fetched_ = offsetIn(response);
                readOn();
            };
            caller_.send(reader_, fetchOf(arguments_, fetched_), onResponse, namingVersion);
        }
    }

    Caller& caller_;
    const Arguments& arguments_;
    protocol::ProduceRequest write_;
    rpc::Client& reader_;
    /// Each is here once for each request that it keeps in flight.
    std::vector<rpc::Client*> writers_;
    int64_t unsent_ = 0;
    Offset fetched_{};
    Offset end_{};
};

} // namespace

Figures turns(const Arguments& arguments) {
    Caller caller;
    Contestant one(caller, arguments.endpoints("leaders").at(0), arguments);
    Contestant other(caller, arguments.endpoints("leaders").at(1), arguments);
    std::vector<double> ratios;
    for (int64_t left = arguments.number("turns"); left > 0; left -= 2) {
        // Each goes first once, and each follows itself once.
        const double first = one.takeTurn();
        const double between = other.takeTurn() + other.takeTurn();
        ratios.push_back((first + one.takeTurn()) / between);
    }
    std::ranges::sort(ratios);
    return {{"ratio", ratios.at(ratios.size() / 2)}};
}

} // namespace vitrine::load
