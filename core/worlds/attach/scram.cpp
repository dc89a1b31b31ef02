#include "core/worlds/attach/scram.h"

#include "core/base/check.h"

#include <algorithm>
#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <re2/re2.h>

namespace vitrine::attach {
namespace {

using Octets = std::vector<unsigned char>;

/// Kafka allows no others.
constexpr int fewestIterations = 4096;
constexpr int mostIterations = 16384;

Octets octetsOf(std::string_view text) {
    return {text.begin(), text.end()};
}

std::string toBase64(const Octets& bytes) {
    Octets text((bytes.size() * 2) + 4);
    return {text.begin(),
            text.begin() + EVP_EncodeBlock(text.data(), bytes.data(), static_cast<int>(bytes.size()))};
}

Octets fromBase64(const std::string& text) {
    Octets bytes(text.size());
    const int count = EVP_DecodeBlock(bytes.data(), octetsOf(text).data(), static_cast<int>(text.size()));
    bytes.resize(static_cast<size_t>(std::max<ptrdiff_t>(count - std::ranges::count(text, '='), 0)));
    return bytes;
}

Octets macOf(const EVP_MD* hash, const Octets& key, std::string_view text) {
    Octets mac(key.size());
    HMAC(hash, key.data(), static_cast<int>(key.size()), octetsOf(text).data(), text.size(), mac.data(),
         nullptr);
    return mac;
}

} // namespace

std::string Scram::newNonce() {
    Octets bytes(24);
    VITRINE_CHECK(RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) == 1);
    return toBase64(bytes);
}

Scram::Scram(Target::Login login, std::string nonce) : login_(std::move(login)), nonce_(std::move(nonce)) {
    std::string user = login_.user;
    RE2::GlobalReplace(&user, "=", "=3D");
    RE2::GlobalReplace(&user, ",", "=2C");
    introduction_ = fmt::format("n={},r={}", user, nonce_);
}

std::string Scram::finalMessage(const std::string& challenge) {
    std::string nonce;
    std::string saltText;
    int iterations = 0;
    if (!RE2::FullMatch(challenge, R"(r=([^,]+),s=([^,]+),i=(\d+)(?:,.*)?)", &nonce, &saltText,
                        &iterations) ||
        !nonce.starts_with(nonce_) || iterations < fewestIterations || iterations > mostIterations) {
        throw std::runtime_error("Its SCRAM challenge is not one that Kafka would give.");
    }
    const EVP_MD* hash =
        login_.mechanism == Target::Login::Mechanism::ScramSha256 ? EVP_sha256() : EVP_sha512();
    const Octets salt = fromBase64(saltText);
    Octets salted(static_cast<size_t>(EVP_MD_get_size(hash)));
    PKCS5_PBKDF2_HMAC(login_.password.data(), static_cast<int>(login_.password.size()), salt.data(),
                      static_cast<int>(salt.size()), iterations, hash, static_cast<int>(salted.size()),
                      salted.data());
    const std::string answer = "c=biws,r=" + nonce;
    const std::string transcript = fmt::format("{},{},{}", introduction_, challenge, answer);
    expected_ = "v=" + toBase64(macOf(hash, macOf(hash, salted, "Server Key"), transcript));

    Octets proof = macOf(hash, salted, "Client Key");
    Octets storedKey(proof.size());
    EVP_Digest(proof.data(), proof.size(), storedKey.data(), nullptr, hash, nullptr);
    std::ranges::transform(proof, macOf(hash, storedKey, transcript), proof.begin(),
                           std::bit_xor<unsigned char>());
    return answer + ",p=" + toBase64(proof);
}

void Scram::verify(const std::string& outcome) const {
    if (outcome.substr(0, outcome.find(',')) != expected_) {
        throw std::runtime_error("It could not prove that it knows the password, so it may be an impostor.");
    }
}

} // namespace vitrine::attach
