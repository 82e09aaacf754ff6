#include "compile/plain_build.h"

#include "support/text.h"

namespace grader {
std::string first_error_in(const std::string& complaint) {
    for (const std::string& line : lines_of(complaint)) {
        if (const std::size_t at = line.find("error: "); at != std::string::npos)
            return printable_line(line.substr(at));
    }
    return "the compiler or the linker did not finish";
}

Recipe as_handed_in(const Salvaged& salvaged) {
    Recipe recipe = salvaged.built;
    recipe.texts = salvaged.texts;
    recipe.headers.clear();
    return recipe;
}

PlainLink with_workers_start(Words files) {
    return {
        .flags = {"--wrap=main", "--export-dynamic-symbol=main", "--export-dynamic-symbol=harness_driver"},
        .files = std::move(files)};
}

Built build_plainly(Workbench& bench, const Recipe& recipe, PlainWay way, const PlainLink& link) {
    const PlainProgram program = bench.build_program(recipe, way, link);
    Built built{.facts = {.is_repeatable = !program.gave_up},
                .folder = bench.folder(),
                .calls = recipe.calls,
                .is_plain = true};
    for (const Question* question : recipe.target.questions) {
        QuestionFacts& facts =
            built.facts.questions.emplace_back(QuestionFacts{question->id, question->file});
        if (program.file.empty())
            facts.refusal = {.error = {{question->file}, first_error_in(program.complaint)}};
    }
    if (program.file.empty()) return built;
    built.libraries = {link.files.begin(), link.files.end()};
    built.libraries.push_back(program.file);
    return built;
}

}  // namespace grader
