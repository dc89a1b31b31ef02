#pragma once

#include "core/base/bytes.h"
#include "core/worlds/attach/target.h"

namespace vitrine::attach {

/// The client's side of RFC 5802. Its calls go in this order, and throw `std::runtime_error`.
class Scram {
public:
    static std::string newNonce();
    Scram(Target::Login login, std::string nonce);

    std::string firstMessage() const { return "n,," + introduction_; }
    std::string finalMessage(const std::string& challenge);
    /// The server proves that it knows the password too.
    void verify(const std::string& outcome) const;

private:
    Target::Login login_;
    std::string nonce_;
    std::string introduction_;
    std::string expected_;
};

} // namespace vitrine::attach
