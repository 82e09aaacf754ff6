#include "kinds/calls/stand_ins.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/salvage/blanking.h"
#include "kinds/calls/refusals.h"
#include "kinds/calls/signature.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// The student's own versions of a question: those that its calls resolve to or, failing that, all of its
/// name.
std::vector<Span> versions_of(const Question& question, const Salvaged& salvaged) {
    const std::vector<Location> declarations = declarations_of(question, salvaged);
    std::vector<Span> versions;
    for (const Piece& piece : salvaged.outline) {
        if (piece.name != question.function || !salvaged.texts.contains(piece.whole.file)) continue;
        const bool resolved = std::ranges::any_of(
            declarations, [&](const Location& place) { return holds(salvaged.texts, piece.whole, place); });
        const bool broken = std::ranges::count(salvaged.damage, piece.whole, &Damage::span) > 0;
        if (declarations.empty() || resolved || broken || piece.is_stub) versions.push_back(piece.whole);
    }
    return versions;
}

std::string solution_symbol(const Question& question) { return "harness_solution_" + question.function; }

}  // namespace

fs::path solution_library(const Question& question, Context& context) {
    const Assignment& assignment = context.assignment();
    const Toolchain& tools = context.tools();
    return context.cache().open_file(
        context.builds().key("solution.so", {question.id}), [&](const fs::path& draft) {
            const fs::path folder = draft.parent_path();
            const fs::path solution = assignment.solution_folder() / question.file;

            Words other_units;
            for (const std::string& name : assignment.target_of(question).files + assignment.given) {
                const fs::path file = (contains(assignment.given, name) ? assignment.starter_folder()
                                                                        : assignment.solution_folder()) /
                                      name;
                if (is_source_file(name) && !mentions(read_input(solution), file.filename().string()))
                    other_units.push_back(file);
            }
            write_file(folder / "exports",
                       fmt::format("{{ global: {}; local: *; }};\n", solution_symbol(question)));
            write_file(
                folder / "export.cpp",
                fmt::format("#include \"{0}\"\nnamespace harness_export {{\n{1} asm(\"{2}\");\n{1} {{ "
                            "return ::{3}({4}); }}\n}}\n",
                            question.file, question.signature, solution_symbol(question), question.function,
                            joined(parameter_names(question.signature, question.function), ", ")));
            try {
                build_trusted(tools.plain_compile() + solution_flags(assignment) +
                                  Words{"-O1", "-shared", "-s", "-ffunction-sections", "-fdata-sections",
                                        "-Wl,--gc-sections", "-Wl,--allow-multiple-definition", "export.cpp",
                                        "-Wl,--version-script=exports", "-o", draft} +
                                  other_units + tools.program_link_flags(),
                              folder, solution);
            } catch (const BrokenCourse& broken) {
                throw BrokenCourse(
                    fmt::format("{}:{}: the solution does not build with the signature of '{}': {}",
                                assignment.scheme_file().string(), question.line, question.id,
                                question.signature),
                    broken.detail);
            }
        });
}

Texts with_stand_ins(const Salvaged& salvaged, const std::vector<const Question*>& stand_ins) {
    Texts texts = salvaged.texts;
    for (const Question* question : stand_ins) {
        for (const Span& version : versions_of(*question, salvaged)) blank(texts, version);
    }
    // Backwards, so that no insertion moves the place of another.
    for (auto piece = salvaged.outline.rbegin(); piece != salvaged.outline.rend(); ++piece) {
        for (const Question* question : stand_ins) {
            const auto mentions_it = [&](const Piece& other) {
                return other.whole.file == piece->whole.file &&
                       mentions(salvaged.texts, other.whole, question->function);
            };
            if (!mentions_it(*piece) || std::any_of(piece + 1, salvaged.outline.rend(), mentions_it))
                continue;
            texts.at(piece->whole.file)
                .insert(piece->whole.begin,
                        fmt::format("{} asm(\"{}\"); ", question->signature, solution_symbol(*question)));
        }
    }
    return texts;
}

}  // namespace grader
