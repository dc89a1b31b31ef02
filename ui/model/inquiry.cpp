#include "ui/model/inquiry.h"

#include "core/control/incident/veil.h"

namespace vitrine::ui {

namespace {

/// Only the GUI thread touches it.
std::vector<const Inquiry*> allInquiries;

} // namespace

Inquiry::Inquiry(Viewer& viewer) : viewer_(viewer) {
    allInquiries.push_back(this);
    mailbox_->owner = this;
    connect(&viewer, &Viewer::jumped, this, &Inquiry::cancel);
}

Inquiry::~Inquiry() {
    std::erase(allInquiries, this);
    const std::scoped_lock lock(mailbox_->mutex);
    mailbox_->owner = nullptr;
}

bool Inquiry::isAnyBusy(const Viewer& viewer) {
    return std::ranges::any_of(
        allInquiries, [&](const Inquiry* each) { return &each->viewer_ == &viewer && each->running_; });
}

void Inquiry::cancel() {
    ++era_;
    waiting_ = nullptr;
    running_ = false;
}

void Inquiry::readLogs(NodeId node, Callback<inspect::Logs&> job) {
    if (cluster::Cluster* shown = viewer_.feed().cluster) {
        shown->inspect(node, std::move(job));
    }
}

void Inquiry::ask(const doctor::Query& query, std::function<void(const Result<doctor::Answer>&)> then) {
    enqueue([this, query, then = std::move(then)] {
        const auto answer = answerFor<doctor::Answer>(then);
        if (cluster::Cluster* shown = viewer_.feed().cluster) {
            shown->ask(query, [answer, isVeiled = viewer_.hidesCauses()](const doctor::Answer& given) {
                *answer = given.error ? std::unexpected(*given.error)
                                      : Result<doctor::Answer>(isVeiled ? incident::veiled(given) : given);
            });
        }
    });
}

void Inquiry::enqueue(Task start) {
    waiting_ = std::move(start);
    startNext();
}

void Inquiry::startNext() {
    if (!running_ && waiting_) {
        running_ = true;
        std::exchange(waiting_, nullptr)();
    }
}

void Inquiry::deliver(Mailbox& mailbox, int64_t era, std::function<void()> then) {
    const std::scoped_lock lock(mailbox.mutex);
    if (Inquiry* owner = mailbox.owner) {
        const auto finish = [owner, era, then = std::move(then)] {
            if (era == owner->era_) {
                owner->running_ = false;
                owner->startNext();
                then();
            }
        };
        QMetaObject::invokeMethod(owner, finish, Qt::QueuedConnection);
    }
}

const ReplicaReport* reportOf(const cluster::PartitionView& partition, NodeId broker) {
    const auto replica = std::ranges::find(partition.replicas, broker, &cluster::ReplicaView::broker);
    return replica != partition.replicas.end() ? replica->report.get() : nullptr;
}

} // namespace vitrine::ui
