#include "authoring/kit/gather.h"
#include "authoring/kit/secrets.h"
#include "authoring/kit/visible_course.h"

namespace grader {

StudentsKit classroom50_kit(const Assignment& assignment, const KitOptions& options) {
    auto [made, needs, templates] = visible_course(assignment, options);
    refuse_secrets(made.files, needs, assignment);
    for (PackedFile& file : made.files) file.path.insert(0, "course/");
    add_file(made.files, {"autograder.py", templates.filled("classroom50/autograder.py")});
    add_file(made.files, templates.script("install-grader", "install-grader"));
    return made;
}

}  // namespace grader
