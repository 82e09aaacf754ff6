#include "kinds/own_tests/bugs.h"

#include <algorithm>
#include <set>

#include "kinds/own_tests/scheme.h"
#include "support/errors.h"
#include "support/includes.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {

std::vector<PlantedBug> planted_bugs(const Assignment& assignment, const Question& question) {
    std::vector<std::string> subjects;
    for (const Question* each : assignment.questions_of(question.kind))
        std::ranges::copy(own_tests_of(*each).subject, std::back_inserter(subjects));
    std::set<fs::path> folders;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(bugs_folder(assignment), absent)) {
        if (is_litter_or_hidden(entry.path().filename().native())) continue;
        if (!entry.is_directory())
            throw InputError("{} is no bug: each is a folder of the files that it changes",
                             entry.path().string());
        folders.insert(entry.path());
    }
    std::vector<PlantedBug> bugs;
    for (const fs::path& folder : folders) {
        PlantedBug bug{folder.filename(), contents_of_folder(folder)};
        std::erase_if(bug.files, [](const auto& file) {
            return is_litter_or_hidden(fs::path(file.first).filename().native());
        });
        if (bug.files.empty())
            throw InputError("{} is empty; a bug has its own version of {}", folder.string(),
                             listed(subjects, "or"));
        for (const auto& file : bug.files) {
            if (!contains(subjects, file.first))
                throw InputError("{} is not a file of the subject; a bug has its own version of {}",
                                 (folder / file.first).string(), listed(subjects, "or"));
        }
        if (std::ranges::all_of(bug.files, [&](const auto& file) {
                return contains(own_tests_of(question).subject, file.first);
            }))
            bugs.push_back(std::move(bug));
    }
    return bugs;
}

FolderContents subject_of(const Assignment& assignment, const Question& question) {
    const FolderContents solution = contents_of_folder(assignment.solution_folder());
    FolderContents subject;
    for (std::vector<std::string> to_read = own_tests_of(question).subject; !to_read.empty();) {
        const std::string name = to_read.back();
        to_read.pop_back();
        if (!subject.emplace(name, solution.at(name)).second) continue;
        for (const IncludeName& include : includes_in(solution.at(name))) {
            for (const auto& other : solution) {
                if (fs::path(other.first).filename() == fs::path(include.name).filename() &&
                    !contains(assignment.given, other.first))
                    to_read.push_back(other.first);
            }
        }
    }
    return subject;
}

}  // namespace grader
