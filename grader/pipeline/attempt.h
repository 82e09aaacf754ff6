#pragma once

#include <map>
#include <string>
#include <vector>

#include "compile/salvage/salvage.h"
#include "pipeline/context.h"

namespace grader {

/// One build of one of the student's headers, and the marking of questions against it.
class Attempt {
public:
    /// `stand_ins` are the questions that `texts` only declare, and that the solution supplies.
    Attempt(const Context& context, Texts texts, const std::vector<const Question*>& questions,
            std::vector<const Question*> stand_ins = {});

    /// Runs the tests of some of the attempt's questions. The results are scored, and in the same order.
    Verdict mark(const std::vector<const Question*>& questions) const;

    const Salvaged& salvaged() const { return salvaged_; }
    /// The student's declarations of a question that survived salvage.
    std::vector<Location> declarations_of(const Question& question) const;
    /// What salvage did that no question's result shows.
    std::vector<Note> notes() const;

private:
    std::optional<Refusal> refusal_of(const Question& question) const;
    std::optional<Refusal> refusal_of(const Question& question, const Call& call) const;
    const Damage* damage_to(const Question& question) const;
    std::vector<Finding> tripped_by(const Question& question, const TestOutcomes& outcomes) const;
    TestOutcomes run_tests(const std::vector<const Question*>& questions) const;

    const Context& context_;
    std::vector<const Question*> questions_;
    std::vector<const Question*> stand_ins_;
    Workbench bench_;
    Salvaged salvaged_;
    std::map<std::string, Refusal> refusals_;  ///< By the CALL's name.
};

/// The file, and the student's headers that it may include.
Texts texts_for(const Submission& submission, const std::string& file);

/// The unit that holds the calls of these questions, which share a file.
SourceUnit unit_for(Texts texts, const std::vector<const Question*>& questions);

/// A question's function without its qualifiers.
std::string plain_name_of(const Question& question);

}  // namespace grader
