#include "authoring/survey/strictness.h"

#include "authoring/survey/build_settings.h"
#include "support/text.h"

namespace grader {
namespace {

bool has_sanitizer(const Words& flags, std::string_view name) {
    return std::ranges::any_of(flags, [&](const std::string& flag) {
        return flag.starts_with("-fsanitize=") && mentions(flag, name);
    });
}

bool has_valgrind(const std::vector<BuildStep>& runs) {
    return std::ranges::count(runs, BuildStep::Kind::run_under_valgrind, &BuildStep::kind) > 0;
}

/// UBSan only prints a line, unless it is told to stop.
bool stops_at_any_fault(const OldProgram& program) {
    const auto is_fatal = [](const std::string& flag) { return flag.starts_with("-fno-sanitize-recover"); };
    return checks_memory(program) && has_sanitizer(program.link.flags, "undefined") &&
           std::ranges::any_of(program.link.units, [&](const RecordedUnit& unit) {
               return std::ranges::any_of(unit.flags, is_fatal);
           });
}

/// The C library then stops at an overflow, which a plain build would let pass.
bool is_fortified(const OldProgram* program) {
    return std::ranges::any_of(program->link.units, [](const RecordedUnit& unit) {
        return std::ranges::any_of(defines_of(unit), [](const std::string& define) {
            return name_of_macro(define) == "_FORTIFY_SOURCE" && !define.ends_with("=0");
        });
    });
}

}  // namespace

bool checks_memory(const OldProgram& program) {
    return has_sanitizer(program.link.flags, "address") || program.is_run_under_valgrind;
}

void take_strictness(const OldBuild& build, const std::vector<const OldProgram*>& programs, Survey& found) {
    DraftSettings& settings = found.settings;
    const auto is_strict = [](const OldProgram* program) { return stops_at_any_fault(*program); };
    const auto has_any_check = [](const OldProgram& program) {
        return checks_memory(program) || has_sanitizer(program.link.flags, "undefined") ||
               has_valgrind(program.other_runs);
    };
    if (programs.empty()) return;
    const bool can_check = std::ranges::any_of(build.programs, has_any_check);
    if (std::ranges::all_of(programs, is_strict)) {
        settings.undefined_behaviour = UndefinedBehaviour::fail;
    } else if (!can_check && std::ranges::none_of(programs, is_fortified)) {
        settings.undefined_behaviour = UndefinedBehaviour::note;
    }
    Words unchecked;
    for (const OldProgram* program : programs) {
        if (!checks_memory(*program) && !contains(unchecked, program->name()))
            unchecked.push_back(program->name());
    }
    if ((can_check || build.names_a_checker) && !unchecked.empty())
        found.remarks.push_back(fmt::format(
            "The build can also use a sanitizer or valgrind, but its usual goals do not for {}, so a leak "
            "there costs nothing. If it should, add a criterion with by = \"leaks\".",
            a_few_of(unchecked, 4)));
}

}  // namespace grader
