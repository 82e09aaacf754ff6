#pragma once

#include <map>
#include <optional>

#include "compile/salvage/salvage.h"

namespace grader {

/// Which code is whose, where questions about functions share files.
class QuestionCode {
public:
    /// It goes by the compile that built the code, so there is an answer whenever there is a build.
    QuestionCode(const Assignment& assignment, const Salvaged& salvaged);

    /// Whether the question reaches the code at this place, or no question does.
    bool answers_for(const Question& question, const Location& place) const;
    /// The error for which some of its code was taken out, if any was.
    std::optional<CompileError> error_in(const Question& question) const;
    /// Whether all that it reaches is still as in the starter.
    bool is_unwritten(const Question& question) const;

private:
    bool reaches(const std::string& question, const Span& span) const;

    const Assignment& assignment_;
    const Salvaged& salvaged_;
    /// By question, the name in each definition that it reaches. One that is absent reaches everything.
    std::map<std::string, std::vector<Location>> reach_;
};

}  // namespace grader
