#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstrTypes.h>

#include <optional>
#include <vector>

// What a call of the C or C++ library does with input and with strings, going by the linker's name for it.

namespace grader {

struct LibraryRead {
    llvm::Value* file = nullptr;    ///< Of a C function that is given one.
    llvm::Value* stream = nullptr;  ///< Of a C++ function. It has failed if that has.
    /// What it fills, in order. Of scanf, as many are filled as it returns.
    std::vector<llvm::Value*> targets;
    bool is_checked = false;  ///< The code looks at what it returns.
};

/// Nothing unless it reads input. One with no targets and no stream returns EOF or null if it fails.
std::optional<LibraryRead> read_by(llvm::CallBase& call);

/// Whether it asks if a stream has failed or ended.
bool checks_a_stream(const llvm::CallBase& call);

/// The arguments that it reads up to a terminator, less constants.
std::vector<llvm::Value*> strings_read_by(llvm::CallBase& call);

/// Where code goes that is to run if the call returns.
llvm::Instruction* place_after(llvm::CallBase& call);

/// Adds a call of a function that returns nothing and never throws.
void call_hook(llvm::IRBuilder<>& at, const llvm::Twine& name, llvm::ArrayRef<llvm::Value*> arguments);

}  // namespace grader
