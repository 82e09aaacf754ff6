#include "model/assignment.h"
#include "support/file_endings.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <set>

namespace grader {

bool Target::checks_leaks() const {
    return std::ranges::any_of(questions, [](const Question* question) {
        return std::ranges::any_of(question->criteria, &Criterion::is_about_leaks);
    });
}

bool Assignment::is_c_source(const std::filesystem::path& file) const { return is_c_file(file) && !c_as_cpp; }

bool Assignment::is_in_c() const {
    std::vector<std::string> sources = files();
    std::erase_if(sources, std::not_fn(is_source_file));
    return !sources.empty() && !c_as_cpp && std::ranges::all_of(sources, is_c_file);
}

bool Question::has_checks() const {
    return std::ranges::any_of(criteria,
                               [](const Criterion& criterion) { return !criterion.checks.empty(); });
}

Marks Question::out_of() const { return sum_of(criteria, &Criterion::marks); }
Marks Part::out_of() const { return sum_of(questions, &Question::out_of); }
Marks Assignment::out_of() const { return sum_of(parts, &Part::out_of); }

Marks Question::markers_share() const { return sum_of(for_marker, &Criterion::marks); }
Marks Part::markers_share() const { return sum_of(questions, &Question::markers_share); }
Marks Assignment::markers_share() const { return sum_of(parts, &Part::markers_share); }

std::vector<const Question*> Assignment::questions() const {
    std::vector<const Question*> all;
    for (const Part& each : parts) {
        for (const Question& asked : each.questions) all.push_back(&asked);
    }
    return all;
}

std::vector<std::string> Assignment::files() const {
    std::vector<std::string> names;
    for (const Question* asked : questions()) {
        for (const std::string& name : asked->files) {
            if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
        }
    }
    return names;
}

std::vector<const Kind*> Assignment::kinds() const {
    std::vector<const Kind*> all;
    for (const Question* asked : questions()) {
        if (std::ranges::count(all, asked->kind) == 0) all.push_back(asked->kind);
    }
    return all;
}

Questions Assignment::questions_of(const Kind* kind) const {
    Questions chosen = questions();
    std::erase_if(chosen, [&](const Question* asked) { return asked->kind != kind; });
    return chosen;
}

std::vector<Target> Assignment::targets_of(const Questions& asked) {
    std::vector<Target> targets;
    for (const Question* question : asked) {
        auto target = std::ranges::find_if(targets, [&](const Target& it) {
            return question->is_about_a_function() && it.question().is_about_a_function() &&
                   it.file == question->file;
        });
        if (target == targets.end()) target = targets.insert(target, {.file = question->file});
        target->questions.push_back(question);
        for (const std::string& file : question->files) {
            if (std::ranges::count(target->files, file) == 0) target->files.push_back(file);
        }
    }
    return targets;
}

Target Assignment::target_of(const Question& asked) const {
    const std::vector<Target> all = targets();
    return *std::ranges::find_if(all, [&](const Target& target) {
        return std::ranges::count(target.questions, asked.id, &Question::id) > 0;
    });
}

std::vector<std::string> Assignment::foundations_of(const Question& top) const {
    std::set<std::string> wanted(top.builds_on.begin(), top.builds_on.end());
    std::vector<std::string> ids;
    const std::vector<const Question*> all = questions();
    for (const Question* each : std::views::reverse(all)) {  // A question builds only on earlier ones.
        if (!wanted.contains(each->id)) continue;
        wanted.insert(each->builds_on.begin(), each->builds_on.end());
        ids.insert(ids.begin(), each->id);
    }
    return ids;
}

const Question* Assignment::question(const std::string& question_id) const {
    for (const Question* asked : questions()) {
        if (asked->id == question_id) return asked;
    }
    return nullptr;
}

const Part* Assignment::part(const std::string& part_id) const {
    const auto found =
        std::find_if(parts.begin(), parts.end(), [&](const Part& each) { return each.id == part_id; });
    return found == parts.end() ? nullptr : &*found;
}

}  // namespace grader
