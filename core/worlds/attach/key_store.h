#pragma once

#include "core/base/bytes.h"

namespace vitrine::attach {

/// What a trust store or a key store holds, as PEM without a password.
struct KeyStore {
    /// From PEM or PKCS#12. Throws `std::runtime_error`.
    static KeyStore read(ByteView bytes, const std::string& password);

    /// The key's own comes first.
    std::string certificates;
    std::string key;
};

} // namespace vitrine::attach
