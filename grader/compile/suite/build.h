#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// The files of a linked suite that go into one library.
struct Batch {
    bool hidden = false;
    std::vector<fs::path> files;
};

/// The visible tests, and then the hidden: a visible test must not share a process with a hidden one's text.
/// With `exit-code`, each file is a batch of its own.
std::vector<Batch> batches_of(const Assignment& assignment, const Question& question, bool hidden_too);

/// Builds a student's files with one batch after another. What salvage learns from each carries over to the
/// next.
class SuiteBuilder {
public:
    SuiteBuilder(Workbench bench, Target target, const Texts& texts)
        : bench_(std::move(bench)), so_far_{texts, {std::move(target), texts}} {}

    Built build(const Batch& batch);

    const Salvaged& salvaged() const { return so_far_; }

private:
    void add_files_of(const fs::path& suite);

    Workbench bench_;
    Salvaged so_far_;
    Usage usage_;  ///< A template may be instantiated by one batch alone.
};

}  // namespace grader
