#pragma once

#include <string>

#include "support/files.h"

namespace grader {

/// Where a kit's scripts get the grader, and how they know it. Any field may be empty.
struct BundleSource {
    std::string url;
    std::string digest;    ///< The SHA-256 of its archive.
    std::string contents;  ///< Failing that, the digest of the files in it.
    fs::path package;      ///< Its archive, on this machine.
};

/// Checks what the user gave, and pins the bundle if it is known: as a file on this machine, or as the one
/// that is running. It fetches nothing. Throws InputError.
BundleSource pinned_bundle(BundleSource given);

/// For the lecturer: what to do about the bundle for the kit to work.
std::string how_to_host(const BundleSource& bundle);

}  // namespace grader
