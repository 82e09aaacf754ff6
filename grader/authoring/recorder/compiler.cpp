#include "authoring/recorder/compiler.h"

#include "support/errors.h"

namespace grader {
namespace {

constexpr std::string_view unit_mark = "\n#unit ";

struct CompilerCall {
    Arguments flags;
    Arguments sources;
    Arguments inputs;  ///< Objects and archives.
    std::string output;
};

CompilerCall read_call(const Arguments& arguments) {
    constexpr std::array take_a_value = {"-o",  "-I",       "-isystem", "-iquote", "-idirafter", "-D",
                                         "-U",  "-include", "-L",       "-l",      "-x",         "-MF",
                                         "-MT", "-MQ",      "-Xlinker", "--std",   "-arch"};
    CompilerCall call;
    for (auto each = arguments.begin(); each != arguments.end(); ++each) {
        std::string word = *each == "--compile" ? "-c" : *each;
        if (contains(take_a_value, word) && std::next(each) != arguments.end())
            word += (word == "--std" ? "=" : "") + *++each;
        for (const std::string_view search : {"-I", "-isystem", "-iquote", "-idirafter"}) {
            if (word.starts_with(search) && word != search)
                word = "-I" + whole_path(word.substr(search.size()));
        }
        if (word.starts_with(include_first_flag) && fs::exists(word.substr(include_first_flag.size())))
            word = std::string(include_first_flag) + whole_path(word.substr(include_first_flag.size()));
        if (word.starts_with("-o")) {
            call.output = word.substr(2);
        } else if (word.starts_with('-')) {
            call.flags.push_back(word.starts_with("--std=") ? word.substr(1) : word);
        } else if (is_source_file(word)) {
            call.sources.push_back(whole_path(word));
        } else {
            call.inputs.push_back(whole_path(word));
        }
    }
    return call;
}

std::vector<RecordedUnit> units_in(const fs::path& file) {
    std::vector<RecordedUnit> units;
    const std::string bytes = fs::is_regular_file(file) && !is_code_file(file) ? read_file(file) : "";
    for (std::size_t at = bytes.find(unit_mark); at != std::string::npos; at = bytes.find(unit_mark, at)) {
        at += unit_mark.size();
        units.push_back(nlohmann::json::parse(bytes.substr(at, bytes.find('\n', at) - at)));
        units.back().is_archived = file.extension() != ".o" && file.extension() != ".obj";
    }
    return units;
}

bool is_placeholder(const fs::path& file) {
    return fs::is_regular_file(file) && read_file(file) == prebuilt_placeholder;
}

/// A library that the build has made, or that came with it, becomes an input, and so is no longer a flag.
void find_own_libraries(CompilerCall& call) {
    for (const std::string& flag : Arguments(call.flags)) {
        for (const std::string& folder : Arguments(call.flags)) {
            if (!flag.starts_with("-l") || !folder.starts_with("-L")) continue;
            for (const char* ending : {".a", ".so"}) {
                const fs::path library = fs::path(folder.substr(2)) / ("lib" + flag.substr(2) + ending);
                if (units_in(library).empty() && !is_placeholder(library)) continue;
                call.inputs.push_back(whole_path(library));
                std::erase(call.flags, flag);
            }
        }
    }
}

std::string marks_of(const std::vector<RecordedUnit>& units) {
    std::string text;
    for (const RecordedUnit& unit : units) text += std::string(unit_mark) + as_line(unit);
    return text;
}

/// As when CMake tries the compiler out, or a Makefile asks for a file's headers.
bool is_a_question(const CompilerCall& call) {
    const auto is_courses = [](const std::string& source) {
        return source.starts_with(from_environment(project_variable)) &&
               !contains(fs::path(source), "CMakeFiles");
    };
    const auto builds_nothing = [](const std::string& flag) {
        return contains(std::array{"-E", "-M", "-MM", "-S", "-fsyntax-only"}, flag);
    };
    const auto is_recorded = [](const std::string& input) { return !units_in(input).empty(); };
    return std::ranges::any_of(call.flags, builds_nothing) ||
           (std::ranges::none_of(call.sources, is_courses) && std::ranges::none_of(call.inputs, is_recorded));
}

int run_real_compiler(const std::string& name, const Arguments& arguments) {
    Arguments command = lines_of(from_environment(compiler_variable));
    if (name.find("++") == std::string::npos) command.emplace_back("--driver-mode=gcc");
    command.insert(command.end(), arguments.begin(), arguments.end());
    return become(command);
}

/// The grader has its own.
bool is_of_googletest(const fs::path& object) {
    const std::string name = object.filename();
    return name.find("gtest") != std::string::npos || name.find("gmock") != std::string::npos;
}

void link(const CompilerCall& call, std::vector<RecordedUnit> units) {
    Arguments flags = call.flags;
    Arguments prebuilt;
    Arguments lacking;
    for (const std::string& input : call.inputs) {
        if (input.ends_with(".o") && !fs::exists(input) && !is_of_googletest(input)) lacking.push_back(input);
        if (is_placeholder(input)) {
            if (!is_of_googletest(input)) prebuilt.push_back(input);
            continue;
        }
        const std::vector<RecordedUnit> inside = units_in(input);
        units.insert(units.end(), inside.begin(), inside.end());
        const std::string name = fs::path(input).filename();
        // One of the course's own has no units if it is all headers.
        const bool is_systems = !input.starts_with(from_environment(project_variable));
        if (is_systems && name.starts_with("lib") && !is_code_file(name))
            flags.push_back("-l" + name.substr(3, std::min(name.find(".so"), name.rfind(".a")) - 3));
    }
    const std::string program = whole_path(call.output.empty() ? "a.out" : call.output);
    const std::string script = fmt::format("#!/bin/sh\n{}=\"$0\" exec \"${}\" {} {} \"$@\"\n", name_variable,
                                           recorder_variable, ran_option, shell_word(program));
    write_file(program, script + marks_of(units));
    fs::permissions(program, fs::perms::owner_exec, fs::perm_options::add);
    if (!contains(flags, "-shared"))
        log({.kind = BuildStep::Kind::link,
             .program = program,
             .flags = flags,
             .units = units,
             .files = prebuilt,
             .lacking = lacking});
}

}  // namespace

int stand_in_for_compiler(const std::string& name, const Arguments& arguments) {
    CompilerCall call = read_call(arguments);
    find_own_libraries(call);
    if (is_a_question(call)) return run_real_compiler(name, arguments);
    std::vector<RecordedUnit> units;
    for (const std::string& source : call.sources) {
        if (!fs::exists(source)) throw InputError("there is no {}", source);
        units.push_back({.source = source, .flags = call.flags, .is_by_clang = name.starts_with("clang")});
        if (is_c_file(source) && name.find("++") != std::string::npos)
            units.back().flags.emplace_back("-xc++");
    }
    log({.units = units});
    if (!contains(call.flags, "-c")) {
        link(call, units);
        return EXIT_SUCCESS;
    }
    for (const RecordedUnit& unit : units)
        write_file(
            whole_path(call.output.empty() ? fs::path(unit.source).stem().string() + ".o" : call.output),
            marks_of({unit}));
    return EXIT_SUCCESS;
}

}  // namespace grader
