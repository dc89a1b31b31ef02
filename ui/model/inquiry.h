#pragma once

#include "core/observe/view/backlog.h"
#include "ui/model/viewer.h"

#include <QThreadPool>

namespace vitrine::ui {

/// Work off the GUI thread, of which only the latest matters: one job runs at a time, and one waits behind
/// it. `then` gets a `Result` of what the job returned or threw, on the GUI thread. It is dropped with the
/// inquiry, by `cancel`, and when the viewer jumps.
class Inquiry : public QObject {
public:
    explicit Inquiry(Viewer& viewer);
    ~Inquiry() override;

    /// `job` takes the node's `inspect::Logs&`, and must own all else that it uses.
    template <typename Job, typename Then>
    void read(NodeId node, Job job, Then then) {
        enqueue([this, node, job = std::move(job), then = std::move(then)]() mutable {
            readLogs(node, [job = std::move(job),
                            answer = answerFor<std::invoke_result_t<Job, inspect::Logs&>>(std::move(then))](
                               inspect::Logs& logs) { attempt(*answer, [&] { return job(logs); }); });
        });
    }

    /// For the user's own files.
    template <typename Job, typename Then>
    void compute(Job job, Then then) {
        enqueue([this, job = std::move(job), then = std::move(then)]() mutable {
            QThreadPool::globalInstance()->start(
                [job = std::move(job), answer = answerFor<std::invoke_result_t<Job>>(std::move(then))] {
                    attempt(*answer, job);
                });
        });
    }

    /// Asks the trace or the doctor.
    void ask(const doctor::Query& query, std::function<void(const Result<doctor::Answer>&)> then);

    bool isBusy() const { return running_; }
    /// Whether anything that shows this viewer still waits for an answer.
    static bool isAnyBusy(const Viewer& viewer);
    void cancel();

private:
    /// Lets another thread post to the inquiry for as long as that exists.
    struct Mailbox {
        std::mutex mutex;
        Inquiry* owner = nullptr;
    };

    template <typename T>
    static void attempt(Result<T>& answer, const auto& job) {
        try {
            answer = job();
        } catch (const std::runtime_error& error) {
            answer = fail(error.what());
        }
    }

    /// It is delivered when its job lets go of it, so also if a cluster that ends drops the job.
    template <typename T, typename Then>
    std::shared_ptr<Result<T>> answerFor(Then then) {
        const auto answer = std::make_shared<Result<T>>(fail("the cluster is not running"));
        return {answer.get(), [answer, mailbox = mailbox_, era = era_, then = std::move(then)](Result<T>*) {
                    deliver(*mailbox, era, [answer, then] { then(std::move(*answer)); });
                }};
    }

    static void deliver(Mailbox& mailbox, int64_t era, std::function<void()> then);
    /// Without a cluster, `job` is dropped.
    void readLogs(NodeId node, Callback<inspect::Logs&> job);
    void enqueue(Task start);
    void startNext();

    Viewer& viewer_;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    Task waiting_;
    bool running_ = false;
    int64_t era_ = 0;
};

/// Null if that broker has no replica of it, or has not reported it.
const ReplicaReport* reportOf(const cluster::PartitionView& partition, NodeId broker);

} // namespace vitrine::ui
