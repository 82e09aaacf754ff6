// Stands in for the compilers, and for valgrind, timeout and diff, while a course's own build runs.

#include <iostream>

#include "authoring/recorder/compiler.h"
#include "authoring/recorder/runs.h"

namespace grader {
namespace {

int stand_in_for(const std::string& name, const Arguments& arguments) {
    if (name == "diff" || name == "cmp") return stand_in_for_diff(arguments);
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
