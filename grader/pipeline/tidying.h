#pragma once

#include "pipeline/observe.h"
#include "toolchain/tidy_checks.h"

namespace grader {

/// Gathers the facts for the criteria that clang-tidy decides. Where a scheme has none, it does nothing at
/// all. Safe to use from many threads.
class Tidying {
public:
    explicit Tidying(Context& context) : context_(context) {}

    /// Throws InputError if the scheme names a check that does not exist, and Fault if clang-tidy does not
    /// work.
    void prepare();

    /// Adds to what was seen of a group. With `may_recall`, files with a text that was checked before are not
    /// checked again.
    void add_to(Observations& seen, const Submission& submission, const Group& group, bool may_recall);

private:
    struct Verdicts;

    Verdicts recall_or_judge(const Target& target, const Submission& submission, bool may_recall);
    Verdicts judge(const Target& target, const Texts& texts, const Submission& submission);

    Context& context_;
    std::mutex preparing_;
    std::map<const Criterion*, TidySelection> selections_;
};

}  // namespace grader
