#pragma once

#include "course/files.h"
#include "kinds/context.h"

namespace grader {

/// The second build behaves as the first does, but has other bytes at other addresses.
enum class SubjectBuild : std::uint8_t { first, second };

/// A library of the subject's sources among these files, with the given sources. It is built once. If it does
/// not build, BrokenCourse blames `origin`.
fs::path subject_library(Context& context, const Question& question, const FolderContents& files,
                         const fs::path& origin, SubjectBuild which, std::optional<PlainWay> way);

}  // namespace grader
