#include "run/program/contest/entry.h"

#include "run/program/contest/perl.h"
#include "run/program/contest/points.h"

namespace grader {

bool is_perl(const std::string& file) { return file.ends_with(".pl"); }

ContestEntry measure_entry(const Toolchain& tools, const std::string& file, const std::string& text) {
    if (!is_perl(file))
        return {std::ssize(text), "C++", tools.description.substr(0, tools.description.find(" ("))};
    return {std::ssize(text) - (text.starts_with(perl_opening) ? std::ssize(perl_opening) : 0), "Perl",
            perl_version(tools.perl)};
}

TestOutcomes run_entry(const Runner& runner, const Host& host) {
    if (is_perl(runner.built.libraries.back()))
        return run_cases(runner, perl_program(runner), compare_output);
    return runner.with_zygote(host, [&](Zygote& zygote) {
        return run_cases(runner, compiled_program(runner, zygote), compare_output);
    });
}

}  // namespace grader
