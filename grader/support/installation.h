#pragma once

#include <string>

#include "support/files.h"

namespace grader {

/// The running program.
fs::path own_program();

/// PREFIX/lib/grader: the plugin, the worker and the harness's library.
fs::path library_folder();

/// PREFIX/share/grader: templates, the harness's source and any installed course.
fs::path share_folder();

/// The compiler and its libraries. Only a bundle has this folder.
fs::path bundled_tools_folder();

/// The release, and a digest of the grader's source: "1.0.0+3fa9c1d2e4b5".
std::string grader_build();

}  // namespace grader
