#pragma once

#include <cstdint>
#include <string>

#include "intake/entries/entry.h"

namespace grader {

/// The bytes of the name in the zip header that ends at `data_start`. Empty if no header ends there.
/// Some tools flag every name as UTF-8, and libarchive withholds a flagged name that is not.
std::string zip_name_before(const ContentReader& zip, std::uint64_t data_start);

}  // namespace grader
