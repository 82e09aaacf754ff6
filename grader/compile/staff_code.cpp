#include "compile/staff_code.h"

#include <algorithm>
#include <sstream>

#include "compile/recipe.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {

Words checker_command(CourseBuilds& builds, const Question& question) {
    const fs::path checker = builds.assignment().tests_folder() / question.checker;
    const Toolchain& tools = builds.tools();
    const std::vector<fs::path> files = checker_sources(builds.assignment(), question);
    const Words sources(files.begin(), files.end());
    if (!sources.empty()) {
        const Hash made_from =
            Hash().add(tools.stamp).add(builds.inputs().machine_hash).add(question.checker);
        return {builds.cache().file("checker-" + made_from.hex().substr(0, 32), [&](const fs::path& draft) {
            build_trusted(tools.plain_compile() + language_flags(builds.assignment(), 2020) + sources +
                              Words{"-O1", "-o", draft} + tools.program_link_flags(),
                          builds.assignment().tests_folder(), checker);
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

fs::path subject_library(CourseBuilds& builds, const Question& question, const FolderContents& files,
                         const fs::path& origin, bool second) {
    const Assignment& assignment = builds.assignment();
    const Toolchain& tools = builds.tools();
    Hash made_from =
        Hash().add(tools.stamp).add(builds.inputs().machine_hash).add(second ? "second" : "first");
    for (const auto& [name, text] : files) made_from.add(name).add(text);
    return builds.cache().file(
        "subject-" + made_from.hex().substr(0, 32) + ".so", [&](const fs::path& draft) {
            const fs::path folder = draft.parent_path() / "subject";
            for (const std::string& name : assignment.given)
                write_file(folder / name, read_input(assignment.starter_folder() / name));
            for (const auto& [name, text] : files) write_file(folder / name, text);
            write_file(folder / "nothing.cpp", "");
            Words objects;
            std::vector<SourceUnit> units =
                recipe_for(assignment, {.kind = QuestionKind::tests, .files = question.subject}, files).units;
            if (units.empty()) units.push_back({"nothing.cpp"});
            for (const SourceUnit& unit : units) {
                objects.push_back(draft.parent_path() / fmt::format("{}.o", objects.size()));
                build_trusted(
                    tools.sanitized_compile() + language_flags(assignment) + include_flags(assignment, ".") +
                        (second ? Words{"-falign-functions=128", "-fstack-protector-all"} : Words()) +
                        Words{"-g0", "-c", "./" + unit.file, "-o", objects.back()},
                    folder, origin);
            }
            build_trusted(tools.link_library(objects, draft), folder, origin);
        });
}

}  // namespace grader
