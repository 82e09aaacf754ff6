#pragma once

#include "compile/salvage/salvage.h"
#include "kinds/context.h"
#include "kinds/suite/programs.h"
#include "kinds/suite/scheme.h"

namespace grader {

/// The files of a linked suite that go into one library.
struct Batch {
    bool hidden = false;
    std::vector<TestFile> files;
};

/// The visible tests, and then the hidden: a visible test must not share a process with a hidden one's text.
/// With a home-made framework, each file starts a batch of its own, and its helpers follow it.
std::vector<Batch> batches_of(const Question& question, const Context& context);

/// Builds a student's files with one batch after another. What salvage learns from each carries over to the
/// next.
class SuiteBuilder {
public:
    SuiteBuilder(Context& context, const Target& target, const Texts& texts);

    Built build(const Batch& batch);
    const Salvaged& salvaged() const { return so_far_; }

private:
    void add_files_of(const TestFile& suite);
    void add_units_of(const Batch& batch);

    Context& context_;
    Workbench bench_;
    FrameworkSetup framework_;
    Words functions_;
    Salvaged so_far_;
    std::optional<TestedPrograms> programs_;
    Usage usage_;  ///< A template may be instantiated by one batch alone.
};

/// The plain build of what a SuiteBuilder made `usual` from.
Built build_suite_plainly(Context& context, const Salvaged& code, const Built& usual, PlainWay way);

}  // namespace grader
