#pragma once

#include <map>
#include <optional>
#include <set>

#include "kinds/context.h"

namespace grader {

/// What the kinds of an assignment's questions need of a students' kit.
struct KitNeeds {
    struct CourseFile {
        fs::path file;
        fs::path included_by;             ///< Set if it is code.
        std::optional<std::string> text;  ///< Set if the kit is to have other text.
    };
    /// Commands of CMake that build and register some tests, and the questions whose tests those are.
    struct BuildStep {
        Questions questions;
        std::vector<std::string> commands;
    };
    using Lists = std::map<std::string, std::vector<std::string>>;

    // What it is to have.
    std::vector<CourseFile> files;
    std::map<fs::path, std::string>
        made;                           ///< Files that the course does not have, by their paths in the kit.
    std::map<std::string, Lists> keys;  ///< By question, the lists in marks.toml that are to be replaced.
    Questions opening_data;             ///< Their tests may open data in visible/. The solution shows which.
    bool needs_all_data = false;        ///< Nothing can show which.
    Questions skipping;                 ///< Their tests may skip themselves.

    // What it must not have.
    std::vector<fs::path> secrets;  ///< Besides the solution's answers and the hidden suites.
    Questions with_secret_tests;    ///< Even the names of their tests give something away.

    // Its build without the grader.
    std::vector<std::string> scripts;  ///< Those of `made` that the build includes, within tests/.
    std::vector<BuildStep> build_steps;
    std::vector<std::string> not_drivers;  ///< Sources of the starter that those steps build.
    int least_standard = 0;
    std::map<std::string, std::string> frameworks;  ///< As the guide names each, and its Debian package.
    std::string test_program;                       ///< One to try in a debugger.

    // In sentences.
    std::set<std::string> for_students;
    std::vector<std::string> for_author;

    /// Adds one of a kind's sources, and the course's files that it includes.
    void add_code(const fs::path& source, Context& context);
    /// Adds a file from a kind's assets to tests/: "suite/suites.cmake".
    void add_asset(const fs::path& asset);
    /// The same for one that the build is to include.
    void add_script(const fs::path& asset);
};

/// The course's files among these, less those of the starter and the solution.
std::set<fs::path> files_of_course_in(const Inputs& read, const Assignment& assignment);

/// Each as a quoted argument of CMake, with a space before it.
std::string cmake_arguments(const std::vector<std::string>& items);

/// As CMake writes it, which knows C++03 as 98.
std::string cmake_standard(int year);

}  // namespace grader
