#include "authoring/kit/included_files.h"

#include "authoring/kit/templates.h"
#include "course/files.h"
#include "kinds/kit_needs.h"
#include "support/text.h"

namespace grader {

IncludedFiles included_by_drivers(Context& context) {
    const Assignment& assignment = context.assignment();
    std::string layout;
    for (const fs::path& folder : {assignment.tests_folder(), assignment.starter_folder()}) {
        for (const fs::path& file : files_through_links(folder)) layout += file.native() + "\n";
    }
    InputsReader reader(assignment.course.root, layout, context.tools(), context.cache());
    const Words command = context.tools().plain_compile() +
                          include_flags(assignment, assignment.starter_folder()) +
                          Words{"-idirafter", "visible", "-idirafter", "."};

    std::vector<fs::path> sources = starter_files(assignment);
    sources.push_back(assignment.course.root / benchmark_of(assignment));
    IncludedFiles included;
    for (const fs::path& source : sources) {
        // A large project has many sources that the kit never builds.
        const fs::path name = source.lexically_relative(assignment.starter_folder());
        const bool is_built = !name.has_parent_path() || name.native().starts_with("..") ||
                              contains(assignment.files() + assignment.given, name);
        if (!is_source_file(source) || !is_built || !fs::exists(source)) continue;
        included[source] =
            files_of_course_in(reader.inputs_of(command + flags_for_file(assignment, source) + Words{source},
                                                assignment.tests_folder()),
                               assignment);
    }
    return included;
}

}  // namespace grader
