#pragma once

#include <functional>
#include <memory>
#include <utility>

namespace vitrine {

template <typename... Args>
using Callback = std::move_only_function<void(Args...)>;

using Task = Callback<>;

/// A member of any object that can be destroyed while one of its callbacks is pending elsewhere.
class Lifetime {
public:
    Lifetime() = default;
    Lifetime(const Lifetime&) = delete;
    Lifetime& operator=(const Lifetime&) = delete;

    /// Wraps `function` so that it does nothing once this object is destroyed or renewed.
    template <typename Function>
    auto guard(Function function) const {
        return [alive = watch(), function = std::move(function)](auto&&... args) mutable {
            if (!alive.expired()) {
                function(std::forward<decltype(args)>(args)...);
            }
        };
    }

    /// Expires with this object: for code that calls out, and may be destroyed by the call.
    std::weak_ptr<const void> watch() const { return token_; }

    /// Disarms everything guarded so far.
    void renew() { token_ = std::make_shared<char>(); }

private:
    std::shared_ptr<const void> token_ = std::make_shared<char>();
};

/// Builds a visitor for `std::visit` from lambdas.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace vitrine
