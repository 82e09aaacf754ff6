#pragma once

#include <clang/Frontend/CompilerInstance.h>

#include <memory>

#include "analysis/plugin/watch/subjects.h"

namespace grader {

/// Has the code tell the worker if a read fails whose result it throws away.
void tell_failed_reads(clang::CodeGenOptions& options);

/// Has the student's functions tell the watcher all that they do. The plan must be filled in by the time that
/// the unit has been parsed.
void tell_watcher(clang::CompilerInstance& compiler, std::shared_ptr<const WatchPlan> plan);

}  // namespace grader
