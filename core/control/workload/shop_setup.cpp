#include "core/control/workload/shop_setup.h"

#include "core/spec/shop_plan.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::workload {
namespace {

using client::Admin;
using client::andThen;
using client::Done;

using Steps = std::deque<Callback<Done<>>>;

void runInTurn(Steps steps, Done<> done) {
    if (steps.empty()) {
        done({});
        return;
    }
    auto first = std::move(steps.front());
    steps.pop_front();
    first(andThen(std::move(done), [steps = std::move(steps)](Done<> rest) mutable {
        runInTurn(std::move(steps), std::move(rest));
    }));
}

Done<> tolerating(std::vector<ErrorCode> codes, Done<> done) {
    return [codes = std::move(codes), done = std::move(done)](const Result<>& result) mutable {
        done(result || std::ranges::count(codes, result.error().code) > 0 ? Result<>() : result);
    };
}

/// For each of the shop's topic names that exists, whether the shop created it.
using Survey = std::map<std::string, bool>;

void survey(Admin& admin, Done<Survey> done) {
    const auto found = std::make_shared<Survey>();
    Steps steps;
    for (const Department& department : shopDepartments()) {
        steps.emplace_back([&admin, found, topic = std::string(department.topic)](Done<> next) {
            admin.describeConfigs(topic,
                                  andThen(tolerating({ErrorCode::UnknownTopicOrPartition}, std::move(next)),
                                          [found, topic](const Settings& configs, Done<> described) {
                                              (*found)[topic] = bearsShopMark(configs);
                                              described({});
                                          }));
        });
    }
    runInTurn(std::move(steps), andThen(std::move(done), [found](Done<Survey> answer) { answer(*found); }));
}

void deleteTeam(Admin& admin, const Team& team, const Survey& topics, Done<> done) {
    const std::string group(team.group);
    const auto deleteIfOurs = [&admin, group, topics](const client::Offsets& offsets, Done<> deleted) {
        const bool ours = std::ranges::all_of(offsets, [&](const auto& entry) {
            return topics.contains(entry.first.topic) && topics.at(entry.first.topic);
        });
        if (ours) {
            admin.deleteGroup(group, tolerating({ErrorCode::GroupIdNotFound, ErrorCode::NonEmptyGroup},
                                                std::move(deleted)));
        } else {
            deleted({});
        }
    };
    admin.removeMembers(group, team.memberNames(),
                        andThen(tolerating({ErrorCode::GroupIdNotFound}, std::move(done)),
                                [&admin, group, deleteIfOurs](Done<> next) {
                                    admin.fetchOffsets(group, andThen(std::move(next), deleteIfOurs));
                                }));
}

} // namespace

void createShopTopics(Admin& admin, Done<> done) {
    survey(admin, andThen(std::move(done), [&admin](const Survey& topics, Done<> created) {
               Steps steps;
               for (const Department& department : shopDepartments()) {
                   const std::string name(department.topic);
                   if (!topics.contains(name)) {
                       steps.emplace_back([&admin, name](Done<> next) {
                           admin.createTopic(
                               {.name = name, .partitions = shopPartitions, .configs = shopTopicConfigs()},
                               tolerating({ErrorCode::TopicAlreadyExists}, std::move(next)));
                       });
                   } else if (!topics.at(name)) {
                       created(
                           fail(ErrorCode::TopicAlreadyExists,
                                fmt::format("The demo needs the topic name '{}', and a topic that it did not "
                                            "create has that name. "
                                            "Delete that topic, or run the demo in another data directory.",
                                            name)));
                       return;
                   }
               }
               runInTurn(std::move(steps), std::move(created));
           }));
}

// The groups go first: the topics are what tells a second attempt that there is a shop to delete.
void deleteShop(Admin& admin, Done<> done) {
    survey(admin, andThen(std::move(done), [&admin](const Survey& topics, Done<> deleted) {
               Steps steps;
               for (const auto& [name, ours] : topics) {
                   if (ours) {
                       steps.emplace_back([&admin, topic = name](Done<> next) {
                           admin.deleteTopic(
                               topic, tolerating({ErrorCode::UnknownTopicOrPartition}, std::move(next)));
                       });
                   }
               }
               if (!steps.empty()) {
                   for (const Team& team : shopTeams()) {
                       steps.emplace_front([&admin, &team, topics](Done<> next) {
                           deleteTeam(admin, team, topics, std::move(next));
                       });
                   }
               }
               runInTurn(std::move(steps), std::move(deleted));
           }));
}

} // namespace vitrine::workload
