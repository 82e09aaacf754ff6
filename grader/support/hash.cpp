#include "support/hash.h"

#include <fmt/format.h>
#include <nettle/base16.h>

#include <array>
#include <cstdint>

namespace grader {
namespace {

void feed(sha256_ctx& state, std::string_view bytes) {
    sha256_update(&state, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
}

std::string hex_of(sha256_ctx state) {
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&state, digest.size(), digest.data());
    std::string text(BASE16_ENCODE_LENGTH(digest.size()), ' ');
    base16_encode_update(text.data(), digest.size(), digest.data());
    return text;
}

}  // namespace

Hash::Hash() { sha256_init(&state_); }

Hash& Hash::add(std::string_view field) {
    feed(state_, fmt::format("{}:", field.size()));
    feed(state_, field);
    return *this;
}

std::string Hash::hex() const { return hex_of(state_); }

std::string sha256_of(std::string_view bytes) {
    sha256_ctx state;
    sha256_init(&state);
    feed(state, bytes);
    return hex_of(state);
}

}  // namespace grader
