#pragma once

#include "similarity/code/syntax.h"

namespace grader {

/// What running some code changes.
struct Changes {
    bool is_outward =
        false;  ///< Anything but the local variables: output, a global, what a pointer leads to.
    std::set<int> variables;
};

/// Judges by names and signs alone. In doubt, a call whose result is thrown away has an effect, and one whose
/// result is kept has none.
class ChangeFinder {
public:
    /// `code` must outlive it.
    explicit ChangeFinder(const ParsedCode& code);

    Changes changes_by(const Syntax& node, bool is_statement) const;

private:
    enum class Extent : std::uint8_t { whole, part };

    void add(const Syntax& node, bool is_statement, Changes& changes) const;
    void add_call(const Syntax& call, bool is_statement, Changes& changes) const;
    void add_target(const Syntax& target, Extent extent, Changes& changes) const;

    const ParsedCode& code_;
    std::map<std::string, bool> is_outward_;  ///< For each of the code's own functions.
};

}  // namespace grader
