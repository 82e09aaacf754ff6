#pragma once

#include <string>

#include "authoring/kit/kit.h"
#include "kinds/kit_needs.h"
#include "support/mustache.h"

namespace grader {

/// Fills in the Mustache templates of share/grader/kit. Their tags are written <%name%>, because workflows
/// and shell scripts have their own uses for braces.
class KitTemplates {
public:
    /// Refuses an address that a script could not hold as plain text.
    KitTemplates(const Assignment& assignment, const KitOptions& options, const KitNeeds& needs = {});

    std::string filled(const std::string& name) const;

private:
    Fact facts_;
};

/// tests/bench/ID_bench.cpp, within a course. An assignment need not have one.
std::string benchmark_of(const Assignment& assignment);

/// Throws InputError unless the grader's address and digest can stand in a kit's scripts.
void check_graders_source(const KitOptions& options);

}  // namespace grader
