#pragma once

#include "core/worlds/filter/row.h"
#include "core/worlds/os/confined.h"

namespace vitrine::filter {

/// A jq expression that records are tested with. It runs in a process of its own, because libjq cannot be
/// interrupted, and aborts on some of its errors.
class Expression {
public:
    static constexpr std::chrono::seconds timeForEachRecord{2};
    static constexpr int64_t mostMebibytes = 256;

    explicit Expression(const std::string& source);

    /// For each row: whether its value is JSON for which any result is neither false nor null. Throws
    /// `BadFilter`, for a mistake in the source even without rows.
    std::vector<bool> test(const Rows& rows);
    /// jq's words on the first record for which it raised an error. Such a record does not match.
    const std::string& firstError() const { return firstError_; }
    /// From any thread.
    void stop() { process_.stop(); }

private:
    live::Confined::Texts ask(const live::Confined::Texts& questions);

    std::string source_;
    live::Confined process_;
    bool isChecked_ = false;
    std::string firstError_;
};

} // namespace vitrine::filter
