#pragma once

#include "core/worlds/attach/tls.h"
#include "core/worlds/os/resolver.h"

namespace vitrine::attach {

/// Connections to a target's brokers. Each resolves its host, shakes hands and logs in before it carries a
/// request, so that the built-in client needs to know of none of that. Before a login runs out, it does all
/// that again.
class SecureNetwork final : public Network {
public:
    /// Throws `std::runtime_error`.
    SecureNetwork(Env& env, live::Loop& loop, const Target& target);

    Result<std::unique_ptr<Listener>> listen(const Endpoint& endpoint,
                                             Callback<std::unique_ptr<Stream>> accept) override;
    std::unique_ptr<Stream> connect(const Endpoint& endpoint) override;

    /// Why the last connection there did not come about, if that says more than that it closed.
    std::optional<std::string> problemWith(const Endpoint& endpoint) const;

private:
    class Connection;

    Env& env_;
    live::Resolver resolver_;
    std::shared_ptr<ssl_ctx_st> tls_;
    std::optional<Target::Login> login_;
    std::map<Endpoint, std::string> problems_;
};

} // namespace vitrine::attach
