#include "authoring/kit/included_files.h"

#include "authoring/kit/templates.h"
#include "course/files.h"
#include "kinds/kit_needs.h"

namespace grader {

IncludedFiles included_by_drivers(Context& context) {
    const Assignment& assignment = context.assignment();
    std::string layout;
    for (const fs::path& folder : {assignment.tests_folder(), assignment.starter_folder()}) {
        for (const fs::path& file : files_through_links(folder)) layout += file.native() + "\n";
    }
    InputsReader reader(assignment.course.root, layout, context.tools(), context.cache());
    const Words command = context.tools().plain_compile() + language_flags(assignment) +
                          include_flags(assignment, assignment.starter_folder()) +
                          Words{"-idirafter", "visible", "-idirafter", ".", "-xc++"};

    std::vector<fs::path> sources = starter_files(assignment);
    sources.push_back(assignment.course.root / benchmark_of(assignment));
    IncludedFiles included;
    for (const fs::path& source : sources) {
        if (!is_source_file(source) || !fs::exists(source)) continue;
        included[source] = files_of_course_in(
            reader.inputs_of(command + Words{source}, assignment.tests_folder()), assignment);
    }
    return included;
}

}  // namespace grader
