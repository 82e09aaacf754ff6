#pragma once

#include <set>
#include <string>
#include <vector>

#include "support/files.h"

// Each function reads an object, or a library made by our linker.

namespace grader {

/// Those that it needs from elsewhere.
std::vector<std::string> undefined_symbols(const fs::path& built);

struct DefinedSymbol {
    std::string name;
    bool is_shared = false;  ///< Every unit that uses it has a copy, as of an inline function.
    bool is_common = false;  ///< A variable that is one with every other of its name, as -fcommon makes it.
};

/// Those that others can refer to.
std::vector<DefinedSymbol> defined_symbols(const fs::path& built);

/// The name of a symbol's function, variable or class as source has it, without its scope or arguments.
std::string bare_name_of(const std::string& symbol);

/// Writes a copy of an object in which each of these symbols has the suffix added to its name.
void copy_with_renamed(const fs::path& object, const std::set<std::string>& symbols, std::string_view suffix,
                       const fs::path& copy);

/// False only if the object needs nothing from GCC's library of arithmetic and the like, which takes the
/// linker a third of its time to read.
bool may_need_libgcc(const fs::path& object);

}  // namespace grader
