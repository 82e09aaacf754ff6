#pragma once

#include "model/assignment.h"
#include "model/built.h"
#include "model/compilation.h"

namespace grader {

/// One run of the compiler.
struct SourceUnit {
    enum class Role : std::uint8_t {
        adapter,  ///< The file is a header, and is compiled with the calls after it.
        source,   ///< A source file of the student's, or a given one.
        suite,    ///< A file of a linked suite.
        bare,     ///< A contest entry, which gets no prelude and no other file.
    };

    std::string file;
    Role role = Role::source;
};

/// All that goes into one library.
struct Recipe {
    Target target;
    Texts texts;  ///< Whatever salvage may change: the student's files, given sources and a linked suite.
    std::vector<SourceUnit> units;
    std::vector<Call> calls;  ///< Those that are refused are not compiled.
    bool with_prelude = true;
    std::vector<std::string> headers;  ///< Standard headers to include first.
    std::string before_calls;          ///< A line between the student's header and the calls.
    bool check_only = false;

    /// Whether what the question reaches starts in this unit, which otherwise only serves the others.
    bool starts_in(const SourceUnit& unit) const {
        return unit.role != SourceUnit::Role::source || target.kind == QuestionKind::program;
    }
    /// Whether a unit may rely on another for a definition.
    bool has_several_units() const { return units.size() > 1 || target.is_whole_files(); }
};

/// The recipe for the student's `texts` and the given sources, with the adapter if the target has one.
/// `suite` names the files of a linked suite among the texts. A source that another file includes is no unit
/// of its own.
Recipe recipe_for(const Assignment& assignment, const Target& target, Texts texts,
                  const std::vector<std::string>& suite = {});

/// Where the code of a question with no function is entered. A given main may call anything, and a framework
/// any test.
QuestionRules::Start start_of(const Assignment& assignment, const Recipe& recipe);

/// The adapter function that serves a CALL.
std::string entry_of(const std::string& call);

/// What the plugin must know to judge one of the units.
AnalysisRequest analysis_request(const Assignment& assignment, const Recipe& recipe, std::size_t index);

}  // namespace grader
