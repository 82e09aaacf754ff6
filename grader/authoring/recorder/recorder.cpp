// Stands in for a compiler, and for valgrind and diff, while a course's own build runs. It builds nothing, so
// it is quick, and it works where the course's flags or libraries would not. An object that it writes is a
// line that says how it was asked for, which survives in any archive. A program that it writes records that
// it was run, and prints a line by which a diff of its output can tell which run that was.

#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

#include "authoring/recorder/record.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/files.h"
#include "support/text.h"

namespace grader {
namespace {

using Arguments = std::vector<std::string>;

constexpr std::string_view unit_mark = "\n#unit ";
constexpr std::string_view run_mark = "#run ";
/// It follows a run's mark. Whatever of it is trimmed on the way to a diff, that diff in effect ignores.
constexpr std::string_view loose_end = " \n\n";
constexpr std::string_view ran_option = "--ran";
constexpr const char* name_variable = "GRADER_STARTED_AS";
constexpr const char* time_limit_variable = "GRADER_TIME_LIMIT";

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string whole_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

std::string as_line(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

void log(BuildStep record) {
    record.folder = fs::current_path();
    const std::string line = as_line(record);
    std::ofstream(from_environment(log_variable), std::ios::app).write(line.data(), std::ssize(line));
}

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

/// It returns only if the command cannot be started.
int become(Arguments command) {
    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    return execv(words.front(), words.data());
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

bool is_option(const std::string& word) { return word.size() > 1 && word.starts_with('-'); }

std::string start_of(std::istream& stream) {
    constexpr std::size_t most_bytes = 16 << 20;
    std::string bytes;
    for (char byte = 0; bytes.size() < most_bytes && stream.get(byte);) bytes += byte;
    return bytes;
}

std::map<std::string, std::string> copies_of(const Arguments& words) {
    std::map<std::string, std::string> copies;
    for (const std::string& word : words) {
        std::error_code no_path;
        if (!fs::is_regular_file(word, no_path) || word.starts_with("/dev/")) continue;
        const std::string copy =
            fmt::format("{}.{}.{}", from_environment(log_variable), getpid(), copies.size());
        if (copies.emplace(whole_path(word), copy).second) write_file(copy, read_file(word));
    }
    return copies;
}

/// All zeros if the descriptor is not open.
struct stat file_behind(int descriptor) {
    struct stat facts{};
    fstat(descriptor, &facts);
    return facts;
}

bool is_output_taken() {
    const struct stat own = file_behind(STDOUT_FILENO);
    const struct stat of_build = file_behind(build_output_descriptor);
    return own.st_ino != 0 && of_build.st_ino != 0 && own.st_ino != of_build.st_ino && !S_ISCHR(own.st_mode);
}

bool do_errors_go_with_output() {
    return file_behind(STDERR_FILENO).st_ino == file_behind(STDOUT_FILENO).st_ino;
}

bool do_errors_go_to_a_file_of_their_own() {
    const struct stat errors = file_behind(STDERR_FILENO);
    return S_ISREG(errors.st_mode) && errors.st_nlink > 0 && !do_errors_go_with_output();
}

int record_run(BuildStep::Kind kind, const Arguments& arguments) {
    const auto program = std::ranges::find_if_not(arguments, is_option);
    if (program == arguments.end()) return EXIT_SUCCESS;
    const char* time_limit = std::getenv(time_limit_variable);
    const std::string input = fmt::format("{}.{}", from_environment(log_variable), getpid());
    write_file(input, start_of(std::cin));
    log({.kind = kind,
         .program = whole_path(*program),
         .started_as = kind == BuildStep::Kind::run ? from_environment(name_variable) : *program,
         .flags = {std::next(program), arguments.end()},
         .input = input,
         .is_output_taken = is_output_taken(),
         .is_output_piped = is_output_taken() && fs::is_fifo("/proc/self/fd/1"),
         .merges_errors = is_output_taken() && do_errors_go_with_output(),
         .time_limit = time_limit == nullptr ? 0 : std::stod(time_limit),
         .copies = copies_of({std::next(program), arguments.end()})});
    std::cout << run_mark << getpid() << loose_end;
    if (do_errors_go_to_a_file_of_their_own()) std::cerr << run_mark << getpid() << " errors" << loose_end;
    const Arguments failing = lines_of(from_environment(failing_variable));
    if (!failing.empty() && !contains(failing, fs::path(*program).filename().string())) return EXIT_SUCCESS;
    return std::stoi(from_environment(exit_variable));
}

/// It tells the command of its limit, and then has the real one run that.
int stand_in_for_timeout(Arguments arguments) {
    auto duration = arguments.begin();
    while (duration != arguments.end() && is_option(*duration)) {
        const bool has_value = contains(std::array{"-s", "-k", "--signal", "--kill-after"}, *duration);
        std::ranges::advance(duration, has_value ? 2 : 1, arguments.end());
    }
    if (duration != arguments.end()) {
        const double seconds = std::stod(*duration) * (duration->ends_with('m') ? 60 : 1);
        setenv(time_limit_variable, std::to_string(seconds).c_str(), 1);
    }
    arguments.insert(arguments.begin(), "/usr/bin/timeout");
    return become(arguments);
}

void record_comparison(const Arguments& arguments) {
    BuildStep step{.kind = BuildStep::Kind::compare};
    for (const std::string& word : arguments) {
        std::ifstream file(word);
        const std::string text = is_option(word) ? "" : start_of(word == "-" ? std::cin : file);
        if (is_option(word)) {
            step.flags.push_back(word);
        } else if (text.starts_with(run_mark) && lines_of(trimmed(text)).size() == 1) {
            step.input =
                fmt::format("{}.{}", from_environment(log_variable), std::stol(text.substr(run_mark.size())));
            step.is_of_errors = trimmed(text).ends_with(" errors");
            if (text.find(" \n") == std::string::npos) step.flags.emplace_back("-Z");
            if (!text.ends_with("\n\n")) step.flags.emplace_back("-ZB");
        } else if (fs::is_regular_file(word) || (word != "-" && !fs::exists(word))) {
            step.files.push_back(whole_path(word));
        }
    }
    step.copies = copies_of(step.files);
    if (!step.files.empty()) log(step);
}

int stand_in_for(const std::string& name, const Arguments& arguments) {
    if (name == "diff" || name == "cmp") {
        record_comparison(arguments);
        return EXIT_SUCCESS;
    }
    if (name == "timeout") return stand_in_for_timeout(arguments);
    if (name == "valgrind") return record_run(BuildStep::Kind::run_under_valgrind, arguments);
    if (!arguments.empty() && arguments.front() == ran_option)
        return record_run(BuildStep::Kind::run, arguments);
    return stand_in_for_compiler(name, arguments);
}

}  // namespace
}  // namespace grader

int main(int argc, char** argv) {
    try {
        return grader::stand_in_for(grader::fs::path(argv[0]).filename(), {argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        std::cerr << argv[0] << ": " << failure.what() << '\n';
        return EXIT_FAILURE;
    }
}
