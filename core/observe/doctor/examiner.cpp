#include "core/observe/doctor/examiner.h"

#include "core/observe/doctor/doctor.h"
#include "core/observe/doctor/query.h"

namespace vitrine::doctor {

struct Examiner::Parts {
    Parts(clients::ProcessTable& processes, const trace::ReadLogs& readLogs)
        : clients(processes), trace(clients, readLogs), doctor(clients, trace, readLogs) {}

    clients::Clients clients;
    trace::Trace trace;
    Doctor doctor;
};

Examiner::Examiner(clients::ProcessTable& processes, trace::ReadLogs readLogs)
    : processes_(processes), readLogs_(std::move(readLogs)),
      parts_(std::make_unique<Parts>(processes_, readLogs_)) {}

Examiner::~Examiner() = default;

void Examiner::take(NodeId node, const notes::OfClients& notes) {
    parts_->clients.take(node, notes);
}

void Examiner::take(NodeId node, const notes::OfRanges& notes) {
    parts_->trace.take(node, notes);
    parts_->doctor.take(node, notes);
}

void Examiner::onEvent(const Event& event) {
    parts_->clients.onEvent(event);
    parts_->trace.onEvent(event);
    parts_->doctor.onEvent(event);
}

void Examiner::onUpdate(const cluster::Update& update) {
    // After a return to a checkpoint, the same offsets will hold other records.
    if (is<cluster::updates::Restored>(update)) {
        parts_ = std::make_unique<Parts>(processes_, readLogs_);
    }
    parts_->clients.onUpdate(update);
    parts_->trace.onUpdate(update);
    parts_->doctor.onUpdate(update);
}

cluster::Applications Examiner::examine(const cluster::ClusterView& view) {
    cluster::Applications applications{.clients = parts_->clients.list()};
    parts_->trace.count(applications);
    applications.findings = parts_->doctor.diagnose(view, applications);
    return applications;
}

Answer Examiner::answer(const Query& query, const cluster::ClusterView& view) {
    return std::visit(Overloaded{[&](Diagnose) { return Answer{.applications = examine(view)}; },
                                 [&](const trace::Follow& follow) {
                                     auto journeys = parts_->trace.follow(follow, view);
                                     return journeys ? Answer{.journeys = std::move(*journeys)}
                                                     : Answer{.error = journeys.error()};
                                 },
                                 [&](const clients::RequestFilter& filter) {
                                     return Answer{.requests = parts_->clients.requests(filter)};
                                 }},
                      query.wanted);
}

cluster::DeliveryTimes Examiner::delivery() const {
    return parts_->trace.delivery();
}

const clients::Clients& Examiner::clients() const {
    return parts_->clients;
}

const trace::Trace& Examiner::trace() const {
    return parts_->trace;
}

} // namespace vitrine::doctor
