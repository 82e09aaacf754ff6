#pragma once

#include <map>

#include "pipeline/groups.h"
#include "pipeline/remembering.h"
#include "toolchain/tidy_checks.h"

namespace grader {

/// Gathers the facts for the criteria that clang-tidy decides. Where a scheme has none, it does nothing at
/// all. Safe to use from many threads.
class Tidying {
public:
    /// Throws InputError if the scheme names a check that does not exist, and Fault if clang-tidy does not
    /// work.
    explicit Tidying(Context& context);

    /// Adds to what was seen of a group.
    void add_to(Observations& seen, const Submission& submission, const Group& group, Reuse reuse) const;

private:
    /// Its questions have nothing but their checks.
    Observations judge(const TargetWork& work) const;

    Context& context_;
    std::map<const Criterion*, TidySelection> selections_;
};

}  // namespace grader
