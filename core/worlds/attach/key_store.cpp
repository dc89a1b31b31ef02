#include "core/worlds/attach/key_store.h"

#include "core/worlds/attach/openssl.h"

#include <openssl/pkcs12.h>
#include <re2/re2.h>

namespace vitrine::attach {
namespace {

KeyStore storeOf(const std::vector<Certificate>& certificates, const PrivateKey& key) {
    const Bio out(BIO_new(BIO_s_mem()));
    for (const Certificate& each : certificates) {
        PEM_write_bio_X509(out.get(), each.get());
    }
    KeyStore store{.certificates = drain(out.get())};
    if (key) {
        PEM_write_bio_PrivateKey(out.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
        store.key = drain(out.get());
    }
    return store;
}

KeyStore readPem(std::string text, const std::string& password) {
    // In a properties file, its lines are joined.
    RE2::GlobalReplace(&text, R"(\s*(-----[A-Z0-9 ]+-----)\s*)", "\n\\1\n");
    const PrivateKey key = keyIn(text, password);
    KeyStore store = storeOf(certificatesIn(text), key);
    if (!key && (store.certificates.empty() || text.contains("PRIVATE KEY"))) {
        throw std::runtime_error("It is damaged, or the key's password is wrong.");
    }
    return store;
}

KeyStore readPkcs12(ByteView bytes, const std::string& password) {
    const std::unique_ptr<PKCS12, Freeing<PKCS12_free>> file(d2i_PKCS12_bio(readerOf(bytes).get(), nullptr));
    if (!file) {
        throw std::runtime_error(
            "It is neither PEM nor PKCS12. Convert a JKS file with: keytool -importkeystore "
            "-srckeystore OLD.jks -destkeystore NEW.p12 -deststoretype PKCS12");
    }
    EVP_PKEY* key = nullptr;
    X509* own = nullptr;
    STACK_OF(X509)* others = nullptr;
    if (PKCS12_parse(file.get(), password.c_str(), &key, &own, &others) != 1) {
        throw std::runtime_error("Its password is missing or wrong, or its cipher is too old for OpenSSL 3.");
    }
    std::vector<Certificate> certificates;
    for (X509* each = own != nullptr ? own : sk_X509_shift(others); each != nullptr;
         each = sk_X509_shift(others)) {
        certificates.emplace_back(each);
    }
    sk_X509_free(others);
    return storeOf(certificates, PrivateKey(key));
}

} // namespace

KeyStore KeyStore::read(ByteView bytes, const std::string& password) {
    return bytes.contains("-----BEGIN ") ? readPem(std::string(bytes), password)
                                         : readPkcs12(bytes, password);
}

} // namespace vitrine::attach
