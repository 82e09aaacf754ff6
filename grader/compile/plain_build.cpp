#include "compile/plain_build.h"

#include <utility>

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
    if (salvaged.beyond_salvage || !salvaged.damage.empty()) {
        recipe.headers.clear();
        recipe.with_prelude = false;
    }
    return recipe;
}

PlainLink with_workers_start(Words files) {
    return {
        .flags = {"--wrap=main", "--export-dynamic-symbol=main", "--export-dynamic-symbol=harness_driver"},
        .files = std::move(files)};
}

Built build_plainly(Workbench& bench, const Recipe& recipe, PlainWay way, const PlainLink& link) {
    Recipe attempt = recipe;
    attempt.headers.clear();
    PlainProgram program = bench.build_program(attempt, way, link);
    std::string error_without_headers;
    // A forgotten #include costs nothing, so it must not cost the second opinion.
    attempt.headers = recipe.with_prelude ? headers_in_prelude() + recipe.headers : recipe.headers;
    if (program.file.empty() && !program.gave_up && !attempt.headers.empty()) {
        if (const PlainProgram helped = bench.build_program(attempt, way, link); !helped.file.empty())
            error_without_headers = first_error_in(std::exchange(program, helped).complaint);
    }
    Built built{.facts = {.is_repeatable = !program.gave_up},
                .folder = bench.folder(),
                .calls = recipe.calls,
                .has_objects = !recipe.target.question().objects.empty(),
                .is_plain = true,
                .error_without_headers = error_without_headers};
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

void hold_to_plain_build(const Built& plain, const Salvaged& salvaged, CourseBuilds& builds, Built& usual) {
    usual.has_objects = true;
    const std::optional<Refusal>& refusal = plain.facts.questions.front().refusal;
    if (!refusal && builds.objects_fit_in_library(salvaged.built.target.question())) return;
    usual.folder = plain.folder;
    usual.libraries = plain.libraries;
    usual.is_plain = true;
    usual.error_without_headers = plain.error_without_headers;
    usual.missing.clear();
    usual.left_out.clear();
    std::erase_if(usual.facts.asides, [](const Aside& aside) { return aside.note.kind == "salvaged"; });
    if (!refusal) return;
    usual.left_out = {{salvaged.damage.empty() ? refusal->error : salvaged.damage.front().error}};
    if (plain.facts.is_repeatable) return;
    usual.facts.is_repeatable = false;
    usual.facts.notes.push_back(
        {.kind = "beyond_salvage",
         .message = "the compiler or the linker did not finish, so a marker should look at the work",
         .review = true,
         .file = salvaged.built.target.file});
}

}  // namespace grader
