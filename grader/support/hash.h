#pragma once

#include <nettle/sha2.h>

#include <string>
#include <string_view>

namespace grader {

/// SHA-256 over a sequence of fields. Fields are delimited: ("ab", "c") differs from ("a", "bc").
class Hash {
public:
    Hash();
    Hash& add(std::string_view field);
    std::string hex() const;

private:
    sha256_ctx state_{};
};

/// As sha256sum prints it.
std::string sha256_of(std::string_view bytes);

}  // namespace grader
