#pragma once

#include "core/control/scenario/course.h"
#include "tests/sim/client_rig.h"

namespace vitrine::test {

/// A cluster with the topic `orders`, on which a test plays a program and asks the doctor.
class DoctorRig : public ClientRig {
public:
    explicit DoctorRig(int32_t partitions = 1, int32_t brokers = 1) : ClientRig(1, brokers) {
        addTopic("orders", partitions);
    }

    void add(const std::string& name, workload::AppKind kind, Settings settings = {}) {
        settings.insert({"topic", "orders"});
        act(cluster::actions::AddApp{{name, kind, std::move(settings)}}).value();
    }
    void control(workload::AppVerb verb, const std::string& name) {
        act(cluster::actions::ControlApp{verb, name}).value();
    }

    client::ProducerConfig producerConfig(const std::string& clientId) const {
        return {.client = clientConfig(clientId)};
    }
    client::ConsumerConfig consumerConfig(const std::string& clientId) const {
        client::ConsumerConfig config{.client = clientConfig(clientId), .groupId = "billing"};
        config.offsetReset = client::OffsetReset::Earliest;
        return config;
    }
    Result<client::Delivery> send(client::Producer& producer, client::ProducerRecord record) {
        return resultOf<client::Delivery>([&](auto done) { producer.send(std::move(record), done).value(); });
    }

    /// Each error and warning, such as `error records_lost, warning weak_topic`.
    std::string complaints() {
        std::vector<std::string> found;
        for (const auto applications = examine(); const cluster::Finding& each : applications->findings) {
            if (each.severity != cluster::Severity::Hint) {
                found.push_back((each.severity == cluster::Severity::Error ? "error " : "warning ") +
                                each.code);
            }
        }
        return fmt::format("{}", fmt::join(found, ", "));
    }
    /// The first complaint that shows at any time in so long.
    std::string complaintsWithin(Duration time) {
        std::string found;
        for (const Instant end = world.now() + time; found.empty() && world.now() < end;
             found = complaints()) {
            world.runFor(500ms);
        }
        return found;
    }

    /// Throws unless there is at most one, and it is whole. Its code is empty if there is none.
    cluster::Finding finding(std::string_view code) {
        const auto applications = examine();
        const auto& all = applications->findings;
        const auto found = std::ranges::find(all, code, &cluster::Finding::code);
        if (found == all.end()) {
            return {};
        }
        const std::string text = toText(found->what) + ". " + toText(found->why) + " " + toText(found->cure);
        if (std::ranges::count(all, code, &cluster::Finding::code) > 1 || text.contains('%') ||
            found->why.text.empty() || found->cure.text.empty() || found->first > found->last ||
            (!found->lesson.empty() && scenario::findLesson(found->lesson) == nullptr)) {
            throw std::runtime_error("A finding is repeated or faulty: " + text);
        }
        return *found;
    }
    std::string headline(std::string_view code) { return toText(finding(code).what); }
};

} // namespace vitrine::test
