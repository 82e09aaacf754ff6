#include "support/hash.h"

#include <fmt/format.h>
#include <nettle/base16.h>

#include <array>
#include <cstdint>

namespace grader {

Hash::Hash() { sha256_init(&state_); }

Hash& Hash::add(std::string_view field) {
    const std::string length = fmt::format("{}:", field.size());
    for (const std::string_view bytes : {std::string_view(length), field}) {
        sha256_update(&state_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    }
    return *this;
}

std::string Hash::hex() const {
    sha256_ctx copy = state_;
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&copy, digest.size(), digest.data());
    std::string text(BASE16_ENCODE_LENGTH(digest.size()), ' ');
    base16_encode_update(text.data(), digest.size(), digest.data());
    return text;
}

}  // namespace grader
