#pragma once

#include "similarity/code/syntax.h"

// This folder has a small parser of its own, which never fails and needs no headers, because work that does
// not compile and work from other years must be compared too. A fragment's shape ignores types and the choice
// between equal ways of writing, so it survives small rewrites. Its exact hash keeps them, because such
// habits are what tells two honest answers apart.

namespace grader {

/// A small piece of what some code does: an expression or statement to some depth, a statement within
/// another, or a value going from one statement to another. Equal pieces have equal hashes.
struct Fragment {
    std::uint64_t shape = 0;        ///< Blind to types, to the order of `a + b`, and to every Syntax::style.
    std::uint64_t exact = 0;        ///< Blind only to the code's own names.
    Spot spot;                      ///< With line 0 for a whole function.
    std::uint64_t subject = shape;  ///< For a link, the shape of the statement that it leads to.
};

/// Cuts code into fragments.
class Fragmenter {
public:
    /// `code` must outlive it. Make it before any definition is pruned, since it learns their names.
    explicit Fragmenter(const ParsedCode& code);

    std::vector<Fragment> fragments_of(const Syntax& code) const;
    /// The Fragment::exact of all of it.
    std::uint64_t hash_of(const Syntax& code) const;

private:
    class Walk;

    const std::vector<LocalVariable>& variables_;
    std::map<std::string, std::set<Definition::Kind>, std::less<>> own_names_;
};

}  // namespace grader
