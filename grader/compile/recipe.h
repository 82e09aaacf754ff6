#pragma once

#include "compile/preamble.h"
#include "model/assignment.h"
#include "model/built.h"
#include "model/compilation.h"
#include "support/file_endings.h"

namespace grader {

/// One run of the compiler.
struct SourceUnit {
    enum class Role : std::uint8_t {
        adapter,  ///< The file is a header, and is compiled with the calls after it.
        source,   ///< A source file of the student's, or a given one.
        suite,    ///< A file of a linked suite.
        bare,     ///< A file that gets no prelude, no rules and no other file.
    };

    std::string file;
    Role role = Role::source;

    bool is_c(const Assignment& assignment) const {
        return role != Role::adapter && assignment.is_c_source(file);
    }
};

/// The course's files that follow the student's header in an adapter.
struct AdapterFiles {
    fs::path calls_file;
    std::vector<fs::path> all;  ///< That, and those that it includes.
};

/// All that goes into one library.
struct Recipe {
    Target target;
    Texts texts;  ///< Whatever salvage may change: the student's files, given sources and a linked suite.
    std::vector<SourceUnit> units;
    FrameworkSetup framework;  ///< For the units of a suite.
    AdapterFiles adapter;
    std::vector<Call> calls;               ///< Those that are refused are not compiled.
    std::vector<std::string> asked_names;  ///< Of functions that a suite expects the student to write.
    bool with_prelude = true;
    std::vector<std::string> headers;  ///< Standard headers to include first.
    std::string before_calls;          ///< A line between the student's header and the calls.
    bool check_only = false;

    /// Whether what the question reaches starts in this unit, which otherwise only serves the others.
    bool starts_in(const SourceUnit& unit) const {
        return unit.role != SourceUnit::Role::source || target.question().start == CodeStart::main;
    }
    /// Whether its question is all the code in its files, and not one function or one bare file.
    bool is_whole_files() const;
    /// Whether a unit may rely on another for a definition.
    bool has_several_units() const { return units.size() > 1 || is_whole_files(); }
};

/// The recipe for the student's `texts` and the given sources. A source that another file includes is no unit
/// of its own.
Recipe recipe_for(const Assignment& assignment, const Target& target, Texts texts);

/// Where the question's code is entered. A main that is given may call anything, and so may an object.
CodeStart start_of(const Assignment& assignment, const Recipe& recipe);

/// The adapter function that serves a CALL.
std::string entry_of(const std::string& call);

/// What the plugin must know to judge one of the units.
AnalysisRequest analysis_request(const Assignment& assignment, const Recipe& recipe, std::size_t index);

}  // namespace grader
