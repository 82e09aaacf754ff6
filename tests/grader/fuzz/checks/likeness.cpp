#include "intake/likeness.h"

#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"

namespace grader {

void check_likeness(std::string_view input) {
    const std::string name = spelled_out(
        input, {"shapes", "Shapes", "shape", ".h", ".hpp", ".cpp", ".txt", ".rtf", ".", " (2)", "-1", " copy",
                " ", "_", "(", ")", "7", "-01234567-89ab-cdef-0123-456789abcdef", "é"});
    const FileName wanted("shapes.h");
    const Likeness likeness = FileName(name).likeness_to(wanted);
    require(FileName(name).likeness_to(FileName(name)) == Likeness::exact, "a name is itself", name);
    require((likeness == Likeness::exact) == (name == "shapes.h"), "only the same name is exact", name);
    require(likeness != Likeness::respelled || lower_case(name).starts_with("shapes"),
            "a respelling keeps the stem", name);

    const auto fit = [&](const std::string& other) {
        return std::max(FileName(other).likeness_to(wanted), Likeness::respelled);
    };
    require(fit(lower_case(name)) == fit(name), "letter case does not matter", name);
    if (likeness > Likeness::respelled) return;
    for (const char* added : {".txt", " (3)", " - Copy"})
        require(fit(name + added) == Likeness::respelled, "a copy of a respelled name is one too", name);
}

}  // namespace grader
