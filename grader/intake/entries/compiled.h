#pragma once

#include <string_view>

namespace grader {

/// Whether a compiler or a linker made the file, on any system: an object, a library, a program, a
/// precompiled header or their debugging information.
bool is_compiled(std::string_view name, std::string_view bytes);

}  // namespace grader
