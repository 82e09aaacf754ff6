#include "authoring/bugs/mutant_bugs.h"

#include <fmt/format.h>

#include <algorithm>

#include "kinds/own_tests/own_suite.h"
#include "kinds/own_tests/scheme.h"
#include "support/text.h"

namespace grader {
namespace {

/// The first, the middle one, those at the quarters, and so on: however many are taken, they cover the code
/// evenly.
std::vector<Mutant> spread_out(const std::vector<Mutant>& mutants) {
    std::vector<Mutant> spread;
    std::vector<bool> is_taken(mutants.size());
    for (std::size_t parts = 1; spread.size() < mutants.size(); parts *= 2) {
        for (std::size_t part = 0; part < parts; ++part) {
            const std::size_t index = part * mutants.size() / parts;
            if (!is_taken[index]) spread.push_back(mutants[index]);
            is_taken[index] = true;
        }
    }
    return spread;
}

std::vector<Mutant> new_mutants(const Assignment& assignment, const Question& question) {
    Submission subject;
    for (const auto& [name, text] : subject_of(assignment, question)) subject.files[name] = {name, text};
    std::vector<FolderContents> known;
    for (const PlantedBug& bug : planted_bugs(assignment, question)) known.push_back(bug.files);
    std::vector<Mutant> mutants = mutants_of(subject, assignment, own_tests_of(question).subject);
    std::erase_if(mutants, [&](const Mutant& each) {
        return !contains(own_tests_of(question).subject, each.file) ||
               contains(known, FolderContents{{each.file, each.text}});
    });
    return spread_out(mutants);
}

std::string free_name(const Assignment& assignment) {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("mutant_{:02}", number);
        if (!fs::exists(bugs_folder(assignment) / name)) return name;
    }
}

}  // namespace

MutantBugs write_mutant_bugs(const Assignment& assignment, const Question& question, std::size_t count,
                             const GradingOptions& options) {
    const std::vector<Mutant> mutants = new_mutants(assignment, question);
    Context context(assignment, options);
    MutantBugs made;
    for (std::size_t next = 0; next < mutants.size() && made.written.size() < count;) {
        std::vector<PlantedBug> batch;
        for (std::size_t at = next; at < mutants.size() && made.written.size() + batch.size() < count; ++at)
            batch.push_back({.files = {{mutants[at].file, mutants[at].text}}});
        for (const std::optional<bool> is_caught : caught_by_staff(context, question, batch)) {
            const Mutant& mutant = mutants[next++];
            if (is_caught == false) made.missed.push_back(mutant);
            if (is_caught != true) continue;
            made.written.emplace_back(free_name(assignment), mutant);
            write_file(bugs_folder(assignment) / made.written.back().first / mutant.file, mutant.text);
        }
    }
    return made;
}

}  // namespace grader
