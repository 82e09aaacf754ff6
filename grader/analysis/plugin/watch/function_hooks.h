#pragma once

#include <llvm/IR/Function.h>

#include <optional>

#include "analysis/plugin/watch/subjects.h"

namespace grader {

/// Puts calls of the watcher into one of the student's functions, and adds its lines and loops to the map.
/// `unit` stands for the map in the code. run/watcher/hooks.cpp has the other side of each call.
void add_hooks(llvm::Function& function, const WatchPlan::Function& planned, llvm::Value* unit, UnitMap& map);

/// Nothing unless that text is one of our annotations.
std::optional<int> number_in_annotation(const llvm::Value& text);

}  // namespace grader
