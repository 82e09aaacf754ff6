#pragma once

#include <clang/Basic/CodeGenOptions.h>
#include <llvm/IR/Module.h>

#include <functional>

namespace grader {

/// Has the generated code changed before the sanitizers see it.
void add_module_pass(clang::CodeGenOptions& options, std::function<void(llvm::Module&)> change);

}  // namespace grader
