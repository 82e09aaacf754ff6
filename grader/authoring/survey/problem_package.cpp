#include "authoring/survey/problem_package.h"

#include <algorithm>

#include "authoring/survey/old_files.h"
#include "authoring/survey/problem_groups.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/installation.h"
#include "support/litter.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

std::set<fs::path> entries_of_folder(const fs::path& folder) {
    std::set<fs::path> entries;
    std::error_code absent;
    for (const auto& each : fs::directory_iterator(folder, absent)) {
        if (!is_litter_or_hidden(each.path().filename().native())) entries.insert(each.path());
    }
    return entries;
}

/// Empty if the package has none.
fs::path validator_of(const fs::path& package) {
    for (const char* name : {"output_validators", "output_validator"}) {
        const std::set<fs::path> entries = entries_of_folder(package / name);
        const bool is_one_program =
            !std::string_view(name).ends_with('s') &&
            std::ranges::none_of(entries, [](const fs::path& each) { return fs::is_directory(each); });
        if (entries.size() == 1) return *entries.begin();
        if (!entries.empty() && is_one_program) return package / name;
        if (!entries.empty())
            throw InputError("{} holds several validators, and a question has one checker",
                             (package / name).string());
    }
    return {};
}

/// Returns its name among the tests.
std::string add_validator(const fs::path& validator, Survey& found) {
    if (!fs::is_directory(validator)) {
        const std::string name = "checker" + validator.extension().string();
        found.tests[name] = read_input(validator);
        return name;
    }
    Words scripts;
    bool has_source = false;
    for (const auto& [name, bytes] : files_in(validator, "--tests", {})) {
        found.tests["checker/" + name] = bytes;
        has_source = has_source || is_source_file(name);
        if (name.ends_with(".py") || name == "run") scripts.push_back("checker/" + name);
    }
    if (has_source) return "checker";
    if (scripts.size() == 1) return scripts.front();
    for (const char* entry : {"checker/run", "checker/__main__.py", "checker/main.py"}) {
        if (contains(scripts, entry)) return entry;
    }
    throw InputError("the validator in {} is neither C++ nor one script, so the grader cannot run it",
                     validator.string());
}

void add_arguments_of(const CaseGroup& group, std::set<Words>& arguments) {
    if (!group.cases.empty())
        arguments.insert(group.words("output_validator_flags") + group.words("output_validator_args"));
    for (const CaseGroup& inner : group.groups) add_arguments_of(inner, arguments);
}

Words validators_arguments(const YAML::Node& problem, const CaseGroup& data, const fs::path& package) {
    std::set<Words> of_groups;
    add_arguments_of(data, of_groups);
    if (of_groups.size() > 1)
        throw InputError(
            "the groups of {} give the validator different arguments, and a question has one list of them",
            package.string());
    return words_in(problem["validator_flags"]) + *of_groups.begin();
}

void add_cases(const CaseGroup& data, const fs::path& folder, bool is_interactive, Survey& found) {
    for (const std::string& name : data.all_cases()) {
        const std::string place = (name.starts_with("sample/") ? "visible/cases/" : "hidden/cases/") + name;
        const fs::path answer = folder / (name + ".ans");
        found.tests[place + ".in"] = read_input(folder / (name + ".in"));
        if (fs::exists(answer) || is_interactive)
            found.tests[place + ".out"] = fs::exists(answer) ? read_input(answer) : "";
    }
}

bool has_legacy_scores(const CaseGroup& group) {
    return group.settings.contains("accept_score") || group.settings.contains("grader_flags") ||
           std::ranges::any_of(group.groups, has_legacy_scores);
}

void read_package(const fs::path& package, Survey& found) {
    const YAML::Node problem = read_yaml(package / "problem.yaml");
    const Words traits = words_in(problem["type"]) + words_in(problem["validation"]);
    require_known(
        traits,
        {"pass-fail", "scoring", "interactive", "multi-pass", "submit-answer", "default", "custom", "score"},
        (package / "problem.yaml").string());
    const bool is_legacy = problem["problem_format_version"].as<std::string>("legacy").starts_with("legacy");
    for (const char* type : {"multi-pass", "submit-answer"}) {
        if (contains(traits, type))
            throw InputError("{} is a {} problem, which the grader cannot mark", package.string(), type);
    }
    if (fs::is_directory(package / "include"))
        throw InputError(
            "{} adds code to each submission, from include/. Give that code as --starter, and move the "
            "folder away",
            package.string());
    const CaseGroup data =
        fs::is_directory(package / "data") ? read_case_groups(package / "data") : CaseGroup();
    if (data.all_cases().empty())
        throw InputError("the problem package {} has no .in file in data/sample or data/secret",
                         package.string());

    DraftQuestion& question = found.questions.emplace_back();
    question.is_interactive = contains(traits, "interactive");
    const bool needs_validator = question.is_interactive || contains(traits, "custom");
    const fs::path validator = is_legacy && !needs_validator ? fs::path() : validator_of(package);
    if (validator.empty() && needs_validator)
        throw InputError(
            "{} is {}, but has no program in output_validators/ to judge it", package.string(),
            question.is_interactive ? "an interactive problem" : "a problem with custom validation");
    question.checker = add_validator(
        validator.empty() ? share_folder() / "adopt" / "default_validator.cpp" : validator, found);
    question.checker_arguments = validators_arguments(problem, data, package);
    add_cases(data, package / "data", question.is_interactive, found);

    if (contains(traits, "scoring")) {
        const YAML::Node grading = problem["grading"] ? problem["grading"] : problem["scoring"];
        if (grading && grading["objective"].as<std::string>("max") != "max")
            throw InputError("in {} a lower score is better, which marks cannot express", package.string());
        question.checker_gives_marks = !validator.empty() && (!is_legacy || contains(traits, "score"));
        ScoringRules rules = ScoringRules::by_maximum;
        if (is_legacy || has_legacy_scores(data))
            rules = question.checker_gives_marks ? ScoringRules::legacy_with_scores : ScoringRules::legacy;
        question.criteria = criteria_of_groups(data, rules);
        for (const CaseGroup& group : data.groups) {
            const auto has_it_all = [&](const DraftCriterion& each) {
                return !each.is_proportional && each.tests.size() == group.all_cases().size() &&
                       each.id == group.name;
            };
            if (group.groups.size() > 1 && std::ranges::any_of(question.criteria, has_it_all))
                found.remarks.push_back(
                    fmt::format("By the package's rules, data/{} scores nothing if any group in it fails, so "
                                "they share one criterion.",
                                group.name));
        }
    }
    // A contest's judge optimises and has no sanitizers, and GNU's extensions are on.
    found.settings = {.standard = "gnu++20",
                      .compiler = {"gcc", "-O2"},
                      .undefined_behaviour = UndefinedBehaviour::note,
                      .least_memory_mb = problem["limits"] ? problem["limits"]["memory"].as<int>(0) : 0};
    found.asked = "problem.yaml";
    if (problem["limits"] && problem["limits"]["time_limit"])
        found.remarks.emplace_back(
            "The package's time limit is for an optimised build, so the limit here comes from the solution's "
            "time.");
}

}  // namespace

std::optional<fs::path> problem_package_at(const fs::path& tests) {
    if (fs::is_regular_file(tests / "problem.yaml")) return tests;
    if (fs::is_directory(tests) && fs::canonical(tests).filename() == "data" &&
        fs::is_regular_file(tests / "../problem.yaml"))
        return fs::canonical(tests).parent_path();
    return std::nullopt;
}

fs::path solution_of_package(const fs::path& package, const fs::path& given) {
    const fs::path accepted = package / "submissions" / "accepted";
    if (!given.empty() && !(is_within(given, package) && is_within(accepted, given))) return given;
    for (const CodeKind language : {CodeKind::source, CodeKind::c}) {
        for (const fs::path& answer : entries_of_folder(accepted)) {
            const auto is_in_language = [&](const fs::path& file) { return code_kind_of(file) == language; };
            if (std::ranges::any_of(files_through_links(answer), is_in_language)) return answer;
        }
    }
    throw InputError("{} holds no answer in C++ or C; give one with --solution", accepted.string());
}

void survey_package(const fs::path& package, Survey& found) {
    try {
        read_package(package, found);
    } catch (const YAML::Exception& slip) {
        throw InputError("a setting of the problem package {} has the wrong type, at line {} of its file",
                         package.string(), slip.mark.line + 1);
    }
}

}  // namespace grader
