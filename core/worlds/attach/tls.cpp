#include "core/worlds/attach/tls.h"

#include "core/worlds/attach/openssl.h"

#include <fmt/format.h>
#include <openssl/ssl.h>

namespace vitrine::attach {
namespace {

std::runtime_error failureOf(const SSL* ssl) {
    if (const auto verdict = SSL_get_verify_result(ssl); verdict != X509_V_OK) {
        const bool misnamed =
            verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH;
        return std::runtime_error(
            fmt::format("Its certificate is not trusted: {}. {}", X509_verify_cert_error_string(verdict),
                        misnamed ? "Use the name that it was issued for."
                                 : "Give the certificate of the authority that signed it."));
    }
    const char* reason = ERR_reason_error_string(ERR_peek_last_error());
    return std::runtime_error(
        fmt::format("TLS failed: {}.", reason != nullptr ? reason : "it was broken off"));
}

} // namespace

std::shared_ptr<SSL_CTX> makeTlsContext(const Target::Tls& tls) {
    std::shared_ptr<SSL_CTX> shared(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    SSL_CTX* context = shared.get();
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);
    // As in Java, whatever is in the trust store is trusted, also if it is no root.
    X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(context), X509_V_FLAG_PARTIAL_CHAIN);
    if (tls.authorities.empty()) {
        SSL_CTX_set_default_verify_paths(context);
    }
    for (const Certificate& each : certificatesIn(tls.authorities)) {
        X509_STORE_add_cert(SSL_CTX_get_cert_store(context), each.get());
    }
    for (bool first = true; const Certificate& each : certificatesIn(tls.certificates)) {
        std::exchange(first, false) ? SSL_CTX_use_certificate(context, each.get())
                                    : SSL_CTX_add1_chain_cert(context, each.get());
    }
    if (!tls.key.empty() && SSL_CTX_use_PrivateKey(context, keyIn(tls.key).get()) != 1) {
        throw std::runtime_error("The client's key does not belong to its certificate.");
    }
    return shared;
}

TlsSession::TlsSession(SSL_CTX& context, const std::string& host) : ssl_(SSL_new(&context), SSL_free) {
    SSL* ssl = ssl_.get();
    SSL_set_bio(ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_set_connect_state(ssl);
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) != 1 &&
        (SSL_set1_host(ssl, host.c_str()) != 1 || SSL_set_tlsext_host_name(ssl, host.c_str()) != 1)) {
        throw std::runtime_error("No certificate can have this name.");
    }
    receive({});
}

Bytes TlsSession::receive(ByteView bytes) {
    ERR_clear_error();
    BIO_write(SSL_get_rbio(ssl_.get()), bytes.data(), static_cast<int>(bytes.size()));
    Bytes plain;
    std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> record{};
    int count = 0;
    while ((count = SSL_read(ssl_.get(), record.data(), record.size())) > 0) {
        plain.append(record.data(), static_cast<size_t>(count));
    }
    // After the peer's goodbye, its socket closes too.
    if (const int error = SSL_get_error(ssl_.get(), count);
        error != SSL_ERROR_WANT_READ && error != SSL_ERROR_ZERO_RETURN) {
        throw failureOf(ssl_.get());
    }
    return plain;
}

void TlsSession::send(ByteView plain) {
    ERR_clear_error();
    if (!plain.empty() && SSL_write(ssl_.get(), plain.data(), static_cast<int>(plain.size())) <= 0) {
        throw failureOf(ssl_.get());
    }
}

bool TlsSession::isEstablished() const {
    return SSL_is_init_finished(ssl_.get()) == 1;
}

Bytes TlsSession::takeOutput() {
    return drain(SSL_get_wbio(ssl_.get()));
}

} // namespace vitrine::attach
