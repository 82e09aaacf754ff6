#include "authoring/survey/build_settings.h"

#include <regex>

#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "authoring/survey/strictness.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "toolchain/libraries.h"

namespace grader {
namespace {

void add_once(Words& words, const std::string& word) {
    if (!contains(words, word)) words.push_back(word);
}

/// It changes only warnings, speed, debugging or the tools' own files, or else it is dealt with by name.
bool needs_no_remark(const std::string& flag) {
    static const std::regex harmless(
        R"(-(c|s|w|v|ansi|pipe|pthread|rdynamic|static.*|no-pie|pie|pg|pedantic.*|std=.*|stdlib=.*|[DILlOgMU].*|W(?!l,--wrap).*)"
        R"(|m(arch|tune)=.*|m64|-coverage|-pedantic.*|f(no-)?(PI[CE]|pi[ce]|sanitize.*|omit-.*|optimize-.*|diagnostics-.*|color-.*)"
        R"(|stack-.*|profile-.*|test-coverage|coverage-.*|visibility.*|message-.*|max-errors.*|error-limit.*|inline.*|common|lto.*)"
        R"(|standalone-debug|limit-debug-info|use-ld.*|strict-.*|function-sections|data-sections|permissive|builtin.*)|fexceptions))");
    return std::regex_match(flag.substr(0, 200), harmless);
}

/// With no flag, it is what GCC takes today.
std::string standard_of(const RecordedUnit& unit) {
    const bool is_c = unit.is_c();
    std::string standard = is_c ? "gnu17" : "gnu++17";
    for (const std::string& flag : unit.flags) {
        if (flag == "-ansi") standard = is_c ? "c89" : "c++98";
        if (flag.starts_with("-std=") && (is_c ? year_of_c : year_of_cpp)(flag.substr(5)) != 0)
            standard = flag.substr(5);
    }
    return standard;
}

void take_standard(const RecordedUnit& unit, DraftSettings& settings) {
    const bool is_c = unit.is_c();
    const auto year_of = is_c ? year_of_c : year_of_cpp;
    std::string& so_far = is_c ? settings.c_standard : settings.standard;
    if (const std::string standard = standard_of(unit); year_of(standard) > year_of(so_far))
        so_far = standard;
}

/// It optimises if any unit is optimised, since that is where undefined behaviour does most harm.
CourseCompiler compiler_of(const std::vector<RecordedUnit>& units) {
    static const std::regex level(CourseCompiler::levels);
    CourseCompiler compiler{std::ranges::any_of(units, &RecordedUnit::is_by_clang) ? "clang" : "gcc"};
    for (const RecordedUnit& unit : units) {
        std::string last = "-O0";
        for (const std::string& flag : unit.flags) {
            if (flag.starts_with("-O")) last = std::regex_match(flag, level) ? flag : "-O3";
        }
        if (last != "-O0") compiler.optimisation = last;
    }
    return compiler;
}

/// A scheme compiles all its .c files in one way.
void take_language_of_c_files(const std::vector<RecordedUnit>& units, Survey& found) {
    Words as_cpp;
    for (const RecordedUnit& unit : units) {
        if (is_c_file(unit.source) && !unit.is_c()) as_cpp.push_back(fs::path(unit.source).filename());
    }
    if (as_cpp.empty()) return;
    found.settings.c_as_cpp = std::ranges::none_of(units, &RecordedUnit::is_c);
    if (!found.settings.c_as_cpp)
        found.remarks.push_back(fmt::format(
            "The build compiles {} as C++, and other .c files as C. Marking compiles them all as C, so "
            "rename any that may use C++.",
            a_few_of(as_cpp)));
}

void note_older_standards(const std::vector<RecordedUnit>& units, Survey& found) {
    Words older;
    for (const RecordedUnit& unit : units) {
        const std::string standard = standard_of(unit);
        if (standard != found.settings.c_standard && standard != found.settings.standard)
            add_once(older, standard);
    }
    if (!older.empty())
        found.remarks.push_back(fmt::format(
            "The build compiles some files as {}, and marking has one standard for all.", listed(older)));
}

/// CMake is tried first, but the course may mark with the other.
void note_makefiles_beside_cmake(const OldBuild& build, const std::vector<RecordedUnit>& units,
                                 Survey& found) {
    if (build.name != cmake_name) return;
    Words names;
    for (const RecordedUnit& unit : units) {
        for (fs::path folder = fs::path(unit.source).parent_path(); !build.name_in_work(folder).empty();
             folder = folder.parent_path()) {
            if (fs::exists(folder / "Makefile")) add_once(names, build.name_in_work(folder / "Makefile"));
        }
    }
    if (!names.empty())
        found.remarks.push_back(
            fmt::format("{} was not followed. If the course marks with that, give its command with --build.",
                        a_few_of(names)));
}

void take_define(std::string define, const OldBuild& build, DraftSettings& settings) {
    const std::string name = name_of_macro(define);
    // How the library is set up and a framework linked is the grader's affair, but their checks decide marks.
    const bool is_check = name == checked_containers || name == "_GLIBCXX_ASSERTIONS";
    for (const char* start : {"_GLIBCXX_", "_LIBCPP_", "_FORTIFY_SOURCE", "GTEST_HAS_", "GTEST_LINKED_"}) {
        if (name.starts_with(start) && !is_check) return;
    }
    // A test's folder stands for the old project's, and is where the test starts or one step above.
    const std::string work = (build.work / "").parent_path();
    define = replaced(define, work, fs::path(work).lexically_relative(build.folder).string());
    const auto earlier = std::ranges::find(settings.defines, name, name_of_macro);
    if (earlier == settings.defines.end()) return settings.defines.push_back(define);
    if (*earlier != define)
        throw InputError(
            "the course's build has both -D{} and -D{}; name the one program to adopt, as in --build 'make "
            "test'",
            *earlier, define);
}

/// A scheme has one list for all its files.
void take_defines(const OldBuild& build, const std::vector<RecordedUnit>& units, Survey& found) {
    Words all;
    for (const RecordedUnit& unit : units) {
        for (const std::string& define : defines_of(unit)) add_once(all, define);
    }
    Words partial;
    for (const std::string& define : all) {
        const bool is_everywhere = std::ranges::all_of(
            units, [&](const RecordedUnit& unit) { return contains(defines_of(unit), define); });
        if (!is_everywhere && name_of_macro(define) == "NDEBUG") {
            found.remarks.emplace_back(
                "The build has NDEBUG for only some files. It would turn the tests' asserts off, so marking "
                "has it for none.");
            continue;
        }
        const std::size_t before = found.settings.defines.size();
        take_define(define, build, found.settings);
        if (!is_everywhere && found.settings.defines.size() > before)
            partial.push_back(name_of_macro(define));
    }
    if (!partial.empty())
        found.remarks.push_back(
            fmt::format("The build has {} for only some files, and marking for all.", a_few_of(partial)));
}

/// A header of the work that stands in front of every unit is the course's. Returns whether the flag names
/// one.
bool take_first_header(const std::string& flag, const OldBuild& build, const std::vector<RecordedUnit>& units,
                       Survey& found) {
    const auto has_it = [&](const RecordedUnit& unit) { return contains(unit.flags, flag); };
    if (!flag.starts_with(include_first_flag) || !std::ranges::all_of(units, has_it)) return false;
    const fs::path file = flag.substr(include_first_flag.size());
    const std::string name = build.name_in_work(file);
    if (name.empty() || is_named_hidden(name) || is_changed_by_solution(found, name)) return false;
    found.starter[name] = found.solution[name] = read_file(file);
    add_once(found.settings.include_first, name);
    return true;
}

/// The grader links it, or its own copy, without being asked.
bool is_supplied(const std::string& library) {
    static const std::regex supplied(
        R"(m|c|dl|rt|pthread|(std)?c\+\+(abi|fs)?|gcc.*|gcov|asan|ubsan|g(test|mock).*|Catch2?.*|doctest.*)");
    return std::regex_match(library, supplied);
}

void take_library(const std::string& name, DraftSettings& settings) {
    if (is_supplied(name)) return;
    if (const std::string lack = lack_of_library(name); !lack.empty())
        throw InputError(
            "the course's build needs {}. If no test uses it, name the goal that makes the tests, as in "
            "--build 'make test'",
            lack);
    add_once(settings.libraries, name);
}

}  // namespace

std::string name_of_macro(const std::string& define) { return define.substr(0, define.find('=')); }

Words defines_of(const RecordedUnit& unit) {
    Words defines;
    for (const std::string& flag : unit.flags) {
        if (!flag.starts_with("-D") && !flag.starts_with("-U")) continue;
        std::erase_if(defines, [&](const std::string& each) {
            return name_of_macro(each) == name_of_macro(flag.substr(2));
        });
        if (flag.starts_with("-D")) defines.push_back(flag.substr(2));
    }
    return defines;
}

std::string library_lacked_by(const OldProgram& program) {
    for (const std::string& flag : program.link.flags) {
        if (!flag.starts_with("-l")) continue;
        const std::string name = flag.substr(2);
        if (!is_supplied(name) && !lack_of_library(name).empty()) return name;
    }
    return "";
}

void take_settings(const OldBuild& build, const std::vector<RecordedUnit>& units,
                   const std::vector<const OldProgram*>& programs, Survey& found) {
    DraftSettings& settings = found.settings;
    Words flags;
    for (const RecordedUnit& unit : units) {
        take_standard(unit, settings);
        for (const std::string& flag : unit.flags) add_once(flags, flag);
    }
    for (const OldProgram* program : programs) {
        for (const std::string& flag : program->link.flags) add_once(flags, flag);
    }
    settings.compiler = compiler_of(units);
    settings.common_globals = contains(flags, "-fcommon") && std::ranges::any_of(units, &RecordedUnit::is_c);
    take_language_of_c_files(units, found);
    take_defines(build, units, found);
    Words dropped;
    for (const std::string& flag : flags) {
        if (flag.starts_with("-l")) take_library(flag.substr(2), settings);
        if (const std::string folder = flag.starts_with("-I") ? build.name_in_work(flag.substr(2)) : "";
            !folder.empty() && folder != ".")
            add_once(settings.include, (fs::path(folder) / "").parent_path());
        if (!needs_no_remark(flag) && !take_first_header(flag, build, units, found)) dropped.push_back(flag);
    }
    take_strictness(build, programs, found);
    const auto refuses_warnings = [](const std::string& flag) {
        return flag.starts_with("-Werror") || flag.ends_with("-pedantic-errors");
    };
    if (const auto flag = std::ranges::find_if(flags, refuses_warnings); flag != flags.end())
        found.remarks.push_back(
            fmt::format("The build has {}, but a warning costs nothing here. A criterion by clang-tidy can "
                        "count warnings.",
                        *flag));
    std::erase(dropped, "-xc++");
    if (!dropped.empty())
        found.remarks.push_back(
            fmt::format("The build has {}, which marking does not use.", a_few_of(dropped)));
    note_older_standards(units, found);
    note_makefiles_beside_cmake(build, units, found);
    if (!build.unused_presets.empty())
        found.remarks.push_back(
            fmt::format("CMake was run with none of its presets, {}. If the course marks with one, give its "
                        "commands with --build.",
                        a_few_of(build.unused_presets)));
    settings.least_seconds = build.time_limit;
    for (const fs::path& file : build.files_compiled()) found.compiled.insert(build.name_in_work(file));
    found.asked = build.name;
}

}  // namespace grader
