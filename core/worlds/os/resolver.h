#pragma once

#include "core/worlds/os/loop.h"

#include <mutex>

namespace vitrine::live {

/// Looks host names up, each on a thread of its own, so that a silent name server holds nothing up.
class Resolver {
public:
    /// The numeric addresses, in the order to try them. There is at least one.
    using Addresses = Result<std::vector<std::string>>;

    explicit Resolver(Loop& loop) : loop_(loop) {}
    ~Resolver();

    void resolve(const std::string& host, Callback<Addresses> done);

private:
    struct Shared {
        std::mutex mutex;
        bool abandoned = false;
    };

    Loop& loop_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    Lifetime lifetime_;
};

} // namespace vitrine::live
