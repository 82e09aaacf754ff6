#include "authoring/new/harnesses.h"

#include "authoring/new/line_shapes.h"
#include "kinds/suite/listing.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// Of several, it is the one with the program's stem. Empty if none does.
fs::path file_that_holds(const std::string& output, const fs::path& program, const Survey::Files& tests) {
    fs::path found;
    for (const auto& [name, text] : tests) {
        if (trimmed(output).empty() || trimmed(with_line_feeds(text)) != trimmed(output)) continue;
        if (found.empty() || fs::path(name).stem() == program.stem()) found = fs::path(name).filename();
    }
    return found;
}

}  // namespace

OutputFiles recognise_harnesses(const Assignment& drafted, const GradingOptions& options, Survey& found) {
    OutputFiles expected;
    Context context(drafted, options);
    std::vector<DraftQuestion> questions;
    for (const DraftQuestion& whole : found.questions) {
        if (whole.is_program() || !is_home_made(whole.framework)) {
            questions.push_back(whole);
            continue;
        }
        std::map<LinePatterns, std::vector<std::string>> by_shape;
        std::set<std::string> sorted;
        for (const auto& [program, printed, whole_output] :
             printed_with_solution(*drafted.question(whole.id), context)) {
            const std::string name = program.file.lexically_relative(drafted.tests_folder() /
                                                                     (program.hidden ? "hidden" : "visible"));
            const std::optional<LinePatterns> shape = shape_of_checks(printed);
            if (const fs::path file = file_that_holds(whole_output, program.file, found.tests);
                !file.empty() && !shape)
                expected[program.file.filename()] = file;
            if (sorted.insert(name).second) by_shape[shape.value_or(LinePatterns())].push_back(name);
            if (const auto lines = shape ? uncounted_verdicts(printed, *shape) : Words(); !lines.empty())
                found.not_adopted.push_back(fmt::format("what {} prints that was not taken for a check: {}",
                                                        name, a_few_of(lines, 4)));
            for (const char* word : {"SKIP", "SKIPPED", "IGNORE", "IGNORED"}) {
                if (mentions(without_colours(printed), word))
                    found.not_adopted.push_back(fmt::format("the checks for which {} prints {}", name, word));
            }
        }
        for (const auto& [shape, names] : by_shape) {
            DraftQuestion& question = questions.emplace_back(whole);
            question.framework = shape.passed.empty() ? Framework::exit_code : Framework::lines;
            question.lines = shape;
            question.suites = names;
        }
    }
    found.questions = questions;
    return expected;
}

}  // namespace grader
