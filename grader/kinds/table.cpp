#include "kinds/table.h"

#include <algorithm>

#include "course/scheme.h"
#include "course/values.h"
#include "kinds/calls/calls.h"
#include "kinds/kind.h"
#include "kinds/own_tests/own_tests.h"
#include "kinds/program/program.h"
#include "kinds/suite/suite.h"

namespace grader {

const Kinds& all_kinds() {
    static const Kinds kinds = {&calls_kind(), &suite_kind(), &program_kind(), &own_tests_kind()};
    return kinds;
}

Assignment load_assignment(const Course& course, const std::string& id, const Kinds& kinds) {
    std::vector<std::string> names;
    std::ranges::transform(kinds, std::back_inserter(names), &Kind::name);
    return read_scheme(course, id, [&](const Table& table, const Assignment& so_far) {
        const Kind* kind = kinds.at(read_choice(table, "kind", names));
        Question question = kind->read(table, so_far);
        question.kind = kind;
        return question;
    });
}

}  // namespace grader
