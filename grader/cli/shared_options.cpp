#include "cli/shared_options.h"

#include <sys/stat.h>

#include <algorithm>
#include <cstdio>

#include "course/course.h"
#include "intake/intake.h"
#include "kinds/table.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {

void tell_user(const std::string& message) { fmt::print(stderr, "{}\n", message); }

void CourseOptions::add_to(Command& command) {
    command
        .option("--course", "DIR", course,
                "The course (default: the nearest at or above here, then the installed one)")
        .option("--assignment", "ID", assignment,
                "The assignment (default: the one whose files the work holds)");
}

Assignment CourseOptions::choose(const fs::path& work) const {
    const Course found = find_course(course);
    if (!assignment.empty()) return load_assignment(found, assignment);
    if (found.assignments.empty())
        throw InputError("the course in {} has no assignment; make one with: grader new NAME",
                         found.root.string());
    if (found.assignments.size() == 1) return load_assignment(found, found.assignments.front());
    if (work.empty())
        throw InputError("name an assignment with --assignment: {}", listed(found.assignments, "or"));

    std::vector<Assignment> all;
    std::vector<std::string> looked_for;
    for (const std::string& id : found.assignments) {
        all.push_back(load_assignment(found, id));
        looked_for.push_back(fmt::format("{} ({})", joined(all.back().files(), ", "), id));
    }
    const std::vector<std::string> held = assignments_held(work, all);
    if (held.empty())
        throw InputError("{} holds none of the course's files. Looked for: {}", work.string(),
                         joined(looked_for, "; "));
    if (held.size() > 1)
        throw InputError("{} holds files of {}; choose one with --assignment", work.string(), listed(held));
    return *std::ranges::find(all, held.front(), &Assignment::id);
}

Assignment CourseOptions::choose_to_edit(const std::function<bool(const Question&)>& fits,
                                         std::string_view declares) const {
    Assignment chosen = choose({});
    if (chosen.course.is_kit)
        throw InputError("{} is a student's kit, which has no solutions; name the full course with --course",
                         chosen.course.root.string());
    if (std::ranges::none_of(chosen.questions(), [&](const Question* question) { return fits(*question); }))
        throw InputError("{} has no question with {}", chosen.scheme_file().string(), declares);
    return chosen;
}

void SandboxOptions::add_to(Command& command) {
    command.flag("--no-sandbox", no_sandbox, "Go on without the sandbox; every result records that")
        .option("--sandbox-user", "NAME", user,
                "For root, where there is no Landlock: run students' code as this user");
}

GradingOptions SandboxOptions::strict() const {
    GradingOptions options{.on_progress = tell_user};
    const auto& [found, obstacle] = sandbox_found();
    options.isolation = found;
    if (no_sandbox) {
        options.isolation = {Isolation::Mode::none};
    } else if (found.mode != Isolation::Mode::landlock && !user.empty()) {
        options.isolation = {Isolation::Mode::user, user};
        umask(022);  // That user must be able to read what is staged for it.
    } else if (!obstacle.empty()) {
        throw Fault(
            "students' code cannot be contained: {}. As root you can use --sandbox-user nobody instead; or, "
            "for work that you trust, --no-sandbox",
            obstacle);
    }
    return options;
}

GradingOptions SandboxOptions::for_course(const Course& course) const {
    const std::string& obstacle = sandbox_found().obstacle;
    if (!course.is_kit || obstacle.empty() || no_sandbox || !user.empty()) return strict();
    tell_user(fmt::format("grader: warning: running without the sandbox, so check only your own work: {}",
                          obstacle));
    return SandboxOptions{.no_sandbox = true}.strict();
}

}  // namespace grader
