#include "kinds/program/checker.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <sstream>

#include "kinds/program/scheme.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/room.h"
#include "support/text.h"

namespace grader {

namespace {

Words checker_command(const Question& question, Context& context) {
    const Assignment& assignment = context.assignment();
    const std::string& name = program_of(question).checker;
    if (name.empty()) return {};
    const fs::path checker = assignment.tests_folder() / name;
    if (const std::vector<fs::path> sources = checker_sources(question, assignment); !sources.empty()) {
        const Toolchain& tools = context.tools();
        return {context.cache().file(context.builds().key("checker", {name}), [&](const fs::path& draft) {
            build_trusted(tools.plain_compile() + language_flags(assignment, 2020) +
                              Words(sources.begin(), sources.end()) + Words{"-O1", "-o", draft} +
                              tools.program_link_flags(),
                          assignment.tests_folder(), checker);
        })};
    }
    if (fs::is_directory(checker))
        throw InputError("the checker {} is a folder with no C++ source in it", checker.string());
    // The permission to run a script is often lost on the way, and its first line may end as Windows ends
    // lines.
    if (const std::string text = read_input(checker); text.starts_with("#!")) {
        std::istringstream line(text.substr(2, text.find('\n') - 2));
        return Words(std::istream_iterator<std::string>(line), {}) + Words{checker};
    }
    const std::map<fs::path, std::string> interpreters = {{".py", "python3"}, {".sh", "sh"}, {".pl", "perl"}};
    return interpreters.contains(checker.extension()) ? Words{interpreters.at(checker.extension()), checker}
                                                      : Words{checker};
}

}  // namespace

std::vector<fs::path> checker_sources(const Question& question, const Assignment& assignment) {
    const std::string& checker = program_of(question).checker;
    if (checker.empty()) return {};
    std::vector<fs::path> files = course_files_below(assignment.tests_folder() / checker);
    std::erase_if(files, [](const fs::path& file) {
        return !is_source_file(file) || is_litter_or_hidden(file.filename().native());
    });
    return files;
}

Checker checker_of(const Question& question, Context& context) {
    return {checker_command(question, context), program_of(question).checker_arguments};
}

std::optional<Objection> objection_in(const CheckersAnswer& answer, const PlannedTest& test,
                                      const FullScore& full) {
    if (!answer.accepts) return Objection{.message = answer.message};
    const auto explained = [&](const std::string& score) { return trimmed(score + "\n" + answer.message); };
    const auto part_of = [&](double score, double most) -> std::optional<Objection> {
        constexpr double rounding = 1e-6;
        if (score < 0 || score > most + rounding)
            throw Fault("the course's checker gave a {} outside 0 to {} on {}",
                        answer.multiplier ? "score_multiplier.txt" : "score.txt", most,
                        case_for_message(test));
        if (score >= most - (answer.multiplier ? 0 : rounding)) return std::nullopt;
        return Objection{.message = explained(fmt::format("It scored {} out of {}.", score, most)),
                         .credit = score / most};
    };
    if (answer.multiplier) {
        if (auto objection = part_of(*answer.multiplier, 1)) return objection;
    }
    if (!answer.score || full.marks == 0.0) return std::nullopt;
    if (full.marks) return part_of(*answer.score, *full.marks);
    // Any other score has no scale of its own, and less may be better.
    if (answer.score == full.of_expected_output()) return std::nullopt;
    return Objection{.message = explained(fmt::format("It scored {}.", *answer.score)),
                     .doubt = fmt::format("the checker gave the case {} the score {}, which is not that of "
                                          "the expected output; decide what that earns",
                                          test.name, *answer.score)};
}

}  // namespace grader
