#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <variant>

namespace vitrine {

/// The one rule for callbacks: a callback always arrives from the event loop, never from within the call that
/// was given it. So it may do anything, even destroy the object that calls it, and an object that is
/// destroyed drops the callbacks that it holds. A completion, which is always named `done`, arrives at most
/// once. What only runs within the call, such as a visitor or a predicate, is a `std::function` or a template
/// instead.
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

/// For one case of a visitor that takes several kinds.
template <typename T, typename... Kinds>
concept OneOf = (std::is_same_v<T, Kinds> || ...);

/// Whether the variant holds one of `Kinds`.
template <typename... Kinds, typename... All>
bool is(const std::variant<All...>& value) {
    return (std::holds_alternative<Kinds>(value) || ...);
}

} // namespace vitrine
