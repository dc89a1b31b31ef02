#pragma once

#include "core/env/env.h"
#include "core/kafka/client/config.h"

namespace vitrine::client {

/// Whether the same request may succeed later, or elsewhere. A missing topic or group is not such a case.
bool isRetriable(ErrorCode code);

/// Success for `None`. Without a message from the broker, the code's name is the message.
Result<> check(ErrorCode code, const std::optional<std::string>& message = {});

/// The first error in a response about offsets: its own, or else a partition's.
template <typename Response>
Result<> checkAll(const Result<Response>& response) {
    if (!response) {
        return std::unexpected(response.error());
    }
    ErrorCode error = ErrorCode::None;
    if constexpr (requires { response->errorCode; }) {
        error = response->errorCode;
    }
    if constexpr (requires { response->topics; }) {
        for (const auto& topic : response->topics) {
            for (const auto& partition : topic.partitions) {
                error = error == ErrorCode::None ? partition.errorCode : error;
            }
        }
    }
    return check(error);
}

template <typename T, typename Next>
struct Continuation {
    Done<T> done;
    Next next;

    template <typename Step>
    void operator()(Result<Step> result) {
        if (!result) {
            done(std::unexpected(std::move(result.error())));
        } else if constexpr (std::is_void_v<Step>) {
            next(std::move(done));
        } else {
            next(std::move(*result), std::move(done));
        }
    }
};

/// A callback for one step of a longer call: a failure goes straight to `done`, and otherwise `next` gets
/// the step's value, if it has one, and `done`.
template <typename T, typename Next>
Continuation<T, Next> andThen(Done<T> done, Next next) {
    return {std::move(done), std::move(next)};
}

/// Repeats attempts that fail with a retriable error. Once `callTimeout` has passed, it fails with the last
/// error that a broker gave, or with the network's if no broker answered.
class Retrier {
public:
    Retrier(Env& env, const ClientConfig& config)
        : env_(env), backoff_(config.retryBackoff), timeout_(config.callTimeout) {}

    template <typename T>
    void run(Callback<Done<T>> attempt, Done<T> done) {
        tryAfter(0s, std::make_shared<Job<T>>(std::move(attempt), std::move(done), env_.now() + timeout_));
    }

private:
    template <typename T>
    struct Job {
        Callback<Done<T>> attempt;
        Done<T> done;
        Instant deadline;
        std::optional<Error> failure = std::nullopt;
    };

    static bool isNetworkError(ErrorCode code) {
        return code == ErrorCode::NetworkException || code == ErrorCode::RequestTimedOut;
    }

    template <typename T>
    void tryAfter(Duration delay, const std::shared_ptr<Job<T>>& job) {
        env_.schedule(delay, lifetime_.guard([this, job] {
            job->attempt(lifetime_.guard([this, job](Result<T> result) {
                if (result || !isRetriable(result.error().code)) {
                    job->done(std::move(result));
                    return;
                }
                if (!job->failure || isNetworkError(job->failure->code) ||
                    !isNetworkError(result.error().code)) {
                    job->failure = std::move(result.error());
                }
                if (env_.now() + backoff_ < job->deadline) {
                    tryAfter(backoff_, job);
                } else {
                    job->done(std::unexpected(job->failure.value()));
                }
            }));
        }));
    }

    Env& env_;
    Duration backoff_;
    Duration timeout_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
