#pragma once

#include "core/base/bytes.h"
#include "core/worlds/attach/target.h"

struct ssl_ctx_st;
struct ssl_st;

namespace vitrine::attach {

/// Whom a client trusts, and who it says that it is. Throws `std::runtime_error`.
std::shared_ptr<ssl_ctx_st> makeTlsContext(const Target::Tls& tls);

/// The client's end of a TLS connection, as bytes in and bytes out. It always verifies the peer's
/// certificate and name. Each call may throw `std::runtime_error`.
class TlsSession {
public:
    TlsSession(ssl_ctx_st& context, const std::string& host);

    /// Takes what came from the peer, and gives the plain text in it.
    Bytes receive(ByteView bytes);
    /// Only once it `isEstablished`.
    void send(ByteView plain);
    bool isEstablished() const;
    /// What has to go to the peer by now.
    Bytes takeOutput();

private:
    std::shared_ptr<ssl_st> ssl_;
};

} // namespace vitrine::attach
