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
    KitTemplates(const Assignment& assignment, const KitOptions& options, const KitNeeds& needs = {});

    std::string filled(const std::string& name) const;
    /// The filled template, as a file that can be run.
    PackedFile script(const std::string& name, const std::string& path) const;

private:
    Fact facts_;
};

/// tests/bench/ID_bench.cpp, within a course. An assignment need not have one.
std::string benchmark_of(const Assignment& assignment);

}  // namespace grader
