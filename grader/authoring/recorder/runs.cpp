#include "authoring/recorder/runs.h"

#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

namespace grader {
namespace {

constexpr std::string_view run_mark = "#run ";
/// It follows a run's mark. Whatever of it is trimmed on the way to a diff, that diff in effect ignores.
constexpr std::string_view loose_end = " \n\n";
constexpr const char* time_limit_variable = "GRADER_TIME_LIMIT";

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

}  // namespace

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

int stand_in_for_diff(const Arguments& arguments) {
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
    return EXIT_SUCCESS;
}

}  // namespace grader
