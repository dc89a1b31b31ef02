#pragma once

#include "core/kafka/client/admin.h"

#include <fmt/format.h>

// What the sources of `Admin` share.
namespace vitrine::client {

/// Checks a response that is about one topic or group.
template <typename Entry>
Result<> checkSole(const std::vector<Entry>& entries) {
    if (entries.size() != 1) {
        return fail("The broker's answer does not match the request.");
    }
    if constexpr (requires { entries[0].errorMessage; }) {
        return check(entries[0].errorCode, entries[0].errorMessage);
    } else {
        return check(entries[0].errorCode);
    }
}

template <typename T, typename Read>
auto reading(Done<T> done, Read read) {
    return andThen(std::move(done), [read = std::move(read)](const auto& response, Done<T> answer) {
        answer(read(response));
    });
}

inline std::unexpected<Error> noLeaderOf(const TopicPartition& partition) {
    return fail(ErrorCode::LeaderNotAvailable,
                fmt::format("Partition {} has no leader.", partition.toString()));
}

template <typename T>
void Admin::call(Callback<Done<T>> attempt, Done<T> done) {
    ++calls_;
    retrier_.run<T>(
        [this, attempt = std::move(attempt)](Done<T> answer) mutable {
            attempt([this, asked = connections_.any(), answer = std::move(answer)](Result<T> result) mutable {
                if (!result && isRetriable(result.error().code)) {
                    connections_.moveOnFrom(asked);
                }
                answer(std::move(result));
            });
        },
        [this, done = std::move(done)](Result<T> result) mutable {
            if (--calls_ == 0) {
                connections_.closeAll();
            }
            done(std::move(result));
        });
}

template <typename T, typename Request, typename Read>
void Admin::askAny(Request request, Done<T> done, Read read) {
    call<T>(
        [this, request = std::move(request), read](Done<T> answer) {
            connections_.send(connections_.any(), request, reading(std::move(answer), read));
        },
        std::move(done));
}

template <typename T, typename Request, typename Read>
void Admin::askCoordinator(const std::string& group, Request request, Done<T> done, Read read) {
    auto ask = [this, request = std::move(request), read](const Coordinator& coordinator, Done<T> answer) {
        connections_.send(coordinator.endpoint, request, reading(std::move(answer), read));
    };
    call<T>([this, group, ask = std::move(ask)](
                Done<T> answer) { locateCoordinator(group, andThen(std::move(answer), ask)); },
            std::move(done));
}

} // namespace vitrine::client
