#pragma once

#include "core/base/bytes.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <vector>

// Ownership of OpenSSL's objects. Only this folder's sources include it.

namespace vitrine::attach {

template <auto Free>
struct Freeing {
    void operator()(auto* object) const { Free(object); }
};

using Bio = std::unique_ptr<BIO, Freeing<BIO_free>>;
using Certificate = std::unique_ptr<X509, Freeing<X509_free>>;
using PrivateKey = std::unique_ptr<EVP_PKEY, Freeing<EVP_PKEY_free>>;

/// It reads `bytes` where they lie.
inline Bio readerOf(ByteView bytes) {
    return Bio(BIO_new_mem_buf(bytes.data(), static_cast<int>(bytes.size())));
}

inline Bytes drain(BIO* memory) {
    Bytes bytes(BIO_ctrl_pending(memory), '\0');
    BIO_read(memory, bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

inline std::vector<Certificate> certificatesIn(ByteView pem) {
    std::vector<Certificate> all;
    for (const Bio reader = readerOf(pem);
         X509* each = PEM_read_bio_X509(reader.get(), nullptr, nullptr, nullptr);) {
        all.emplace_back(each);
    }
    return all;
}

/// Null if there is none, or if the password is wrong. It never asks on the terminal.
inline PrivateKey keyIn(ByteView pem, std::string password = {}) {
    return PrivateKey(PEM_read_bio_PrivateKey(readerOf(pem).get(), nullptr, nullptr, password.data()));
}

} // namespace vitrine::attach
