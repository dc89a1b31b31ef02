#include "core/spec/shop_plan.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::workload {
namespace {

using client::Assignor;
using protocol::Compression;

// Kafka's topics carry no labels. This jitter keeps partitions from rolling together, and nobody else would
// choose its value.
constexpr std::string_view markName = "segment.jitter.ms";
constexpr std::string_view markValue = "8487";

std::string_view oneOf(Random& random, std::initializer_list<std::string_view> choices) {
    return *(choices.begin() + random.index(choices.size()));
}

std::string anOrderId(Random& random) {
    return fmt::format("A-{}", random.between(10'000, 99'999));
}

std::string anAmount(Random& random) {
    const int64_t cents = random.between(499, 24'999);
    return fmt::format("{}.{:02}", cents / 100, cents % 100);
}

// Each draw has its own statement, since compilers evaluate arguments in different orders.

std::string describeOrder(Random& random, const std::string& customer) {
    const std::string order = anOrderId(random);
    const std::string total = anAmount(random);
    const int64_t items = random.between(1, 6);
    return fmt::format(R"({{"order_id":"{}","customer_id":"{}","items":{},"total":{},"channel":"{}"}})",
                       order, customer, items, total, oneOf(random, {"web", "web", "app", "store"}));
}

std::string describePayment(Random& random, const std::string& customer) {
    const std::string order = anOrderId(random);
    const std::string amount = anAmount(random);
    const std::string_view status = random.chance(0.04) ? "declined" : "captured";
    return fmt::format(R"({{"order_id":"{}","customer_id":"{}","amount":{},"method":"{}","status":"{}"}})",
                       order, customer, amount, oneOf(random, {"card", "card", "transfer", "voucher"}),
                       status);
}

std::string describeStock(Random& random, const std::string& customer) {
    const int64_t sku = random.between(100, 399);
    const int64_t quantity = random.between(1, 4);
    return fmt::format(R"({{"sku":"SKU-{}","customer_id":"{}","reserved":{},"warehouse":"{}"}})", sku,
                       customer, quantity, oneOf(random, {"north", "south", "harbour"}));
}

std::string describeNotification(Random& random, const std::string& customer) {
    const std::string order = anOrderId(random);
    const std::string_view channel = oneOf(random, {"email", "push", "sms"});
    return fmt::format(R"({{"order_id":"{}","customer_id":"{}","channel":"{}","template":"{}"}})", order,
                       customer, channel,
                       oneOf(random, {"order_confirmed", "order_shipped", "order_delivered"}));
}

constexpr std::array departments = {
    Department{"shop.checkout", "shop.orders", 90, Compression::Lz4, describeOrder},
    Department{"shop.billing", "shop.payments", 80, Compression::Zstd, describePayment},
    Department{"shop.warehouse", "shop.stock", 60, Compression::Snappy, describeStock},
    Department{"shop.mailer", "shop.notifications", 40, Compression::None, describeNotification},
};

constexpr std::array teams = {
    Team{"shop.inventory", {"shop.orders", "shop.stock"}, 3, Assignor::Range, 200},
    Team{"shop.fraud", {"shop.orders", "shop.payments"}, 2, Assignor::CooperativeSticky, 200},
    Team{"shop.analytics", {"shop.orders", "shop.notifications"}, 2, Assignor::RoundRobin, 75},
};

} // namespace

std::vector<std::string> Team::memberNames() const {
    std::vector<std::string> names;
    for (int32_t number = 1; number <= members; ++number) {
        names.push_back(fmt::format("{}-{}", group, number));
    }
    return names;
}

int32_t Team::recordsPerSecond() const {
    int32_t traffic = 0;
    for (const Department& department : departments) {
        traffic += std::ranges::count(topics, department.topic) > 0 ? department.recordsPerSecond : 0;
    }
    return traffic * capacityPercent / 100;
}

std::span<const Department> shopDepartments() {
    return departments;
}

std::span<const Team> shopTeams() {
    return teams;
}

bool isShopClient(std::string_view clientId) {
    return std::ranges::count(departments, clientId, &Department::clientId) > 0 ||
           std::ranges::any_of(teams, [&](const Team& team) {
               return clientId.starts_with(team.group) &&
                      std::ranges::count(team.memberNames(), clientId) > 0;
           });
}

Settings shopTopicConfigs() {
    return {{"segment.ms", "30000"},        {std::string(markName), std::string(markValue)},
            {"segment.bytes", "1048576"},   {"retention.ms", "300000"},
            {"retention.bytes", "2097152"}, {"cleanup.policy", "delete"}};
}

bool bearsShopMark(const Settings& topicConfigs) {
    const auto mark = topicConfigs.find(markName);
    return mark != topicConfigs.end() && mark->second == markValue;
}

} // namespace vitrine::workload
