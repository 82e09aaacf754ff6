#include "kinds/own_tests/subject.h"

#include <fmt/format.h>

#include "kinds/own_tests/scheme.h"

namespace grader {

fs::path subject_library(Context& context, const Question& question, const FolderContents& files,
                         const fs::path& origin, SubjectBuild which, std::optional<PlainWay> way) {
    const Assignment& assignment = context.assignment();
    const Toolchain& tools = context.tools();
    Words flags = (way ? tools.plain_compile() : tools.sanitized_compile()) + language_flags(assignment) +
                  include_flags(assignment, ".");
    if (way == PlainWay::optimised) flags.emplace_back("-O2");
    if (which == SubjectBuild::second)
        flags = flags + Words{"-falign-functions=128", "-fstack-protector-all"};
    const std::vector<std::string>& subject = own_tests_of(question).subject;
    Words made_from = flags + subject;
    for (const auto& [name, text] : files) made_from = std::move(made_from) + Words{name, text};

    return context.cache().file(context.builds().key("subject.so", made_from), [&](const fs::path& draft) {
        const fs::path folder = draft.parent_path() / "subject";
        for (const std::string& name : assignment.given)
            write_file(folder / name, read_input(assignment.starter_folder() / name));
        for (const auto& [name, text] : files) write_file(folder / name, text);
        write_file(folder / "nothing.cpp", "");
        std::vector<SourceUnit> units = recipe_for(assignment, {.files = subject}, files).units;
        if (units.empty()) units.push_back({"nothing.cpp"});
        Words objects;
        for (const SourceUnit& unit : units) {
            objects.push_back(draft.parent_path() / fmt::format("{}.o", objects.size()));
            build_trusted(flags + flags_for_file(assignment, unit.file) +
                              Words{"-g0", "-c", "./" + unit.file, "-o", objects.back()},
                          folder, origin);
        }
        build_trusted(tools.link_library(objects, draft), folder, origin);
    });
}

}  // namespace grader
