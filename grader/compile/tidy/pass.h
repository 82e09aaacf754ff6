#pragma once

#include <optional>
#include <set>

#include "compile/course_builds.h"
#include "compile/recipe.h"
#include "toolchain/tidy.h"

namespace grader {

/// What clang-tidy made of a target.
struct Tidied {
    std::vector<Finding> findings;      ///< In the student's own files, in order, each once.
    std::optional<CompileError> error;  ///< Set if some code could not be judged.
    bool is_in_doubt = false;           ///< The error is clang-tidy's own: the compiler does not find it.
    /// Either of these means that a unit of the course's may bring out more of the student's code.
    bool has_templates = false;
    bool has_code_left_out = false;  ///< By the preprocessor.
    Effort effort;

    /// Of two findings that are the same, the earlier is kept.
    void add(const Tidied& more);
    void hide();
    bool may_have_more_to_see() const { return !error && (has_templates || has_code_left_out); }
};

/// The student's files that a recipe has. Sources come first, so that a header must compile alone only if
/// none of them includes it.
Words files_to_tidy(const Assignment& assignment, const Recipe& recipe);

/// Whether a file that does not compile is tried again behind the prelude, which is slower.
enum class Borrowing : std::uint8_t { none, from_prelude };

/// Runs clang-tidy over the files of one recipe.
class TidyPass {
public:
    TidyPass(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe,
             const TidySelection& selection, Borrowing borrowing);

    /// Each of the student's files, with no test in sight.
    Tidied over_own_files() const;
    /// The units that the course adds: the adapter, the given sources and the suite. With `own_too`, the
    /// student's as well.
    Tidied over_units(bool own_too) const;

private:
    bool is_students(const std::string& file) const;
    Words flags_for(const SourceUnit& unit) const;
    /// `read` gains the files that it reads.
    Tidied check(const std::string& file, const Words& flags, std::set<std::string>& read) const;
    Tidied check_alone(const std::string& file, std::set<std::string>& read) const;
    Tidied account_of(const TidyOutcome& outcome, const std::string& file) const;
    std::string plain(const std::string& message) const;

    CourseBuilds& builds_;
    const Assignment& assignment_ = builds_.assignment();
    const Recipe& recipe_;
    const TidySelection& selection_;
    Borrowing borrowing_;
    Texts texts_;
    TidyBench bench_;
};

}  // namespace grader
