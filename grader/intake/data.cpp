#include "intake/data.h"

#include <algorithm>

#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_data_files = 100;

void add_data_beside(const std::pair<const std::string, SourceFile>& tests, const std::vector<Entry>& entries,
                     const Assignment& assignment, Submission& submission) {
    const auto& [key, file] = tests;
    std::string_view top = folder_part(file.origin);
    if (top.ends_with(folder_part(key))) top.remove_suffix(folder_part(key).size());
    const auto is_named = [&](const Entry* entry) {
        return std::ranges::any_of(submission.files, [&](const auto& each) {
            return each.second.text.find(std::string(entry->name()) + '"') != std::string::npos;
        });
    };
    std::vector<const Entry*> beside;
    for (const Entry& entry : entries) {
        const bool is_data = entry.kind == Entry::Kind::file && !is_code_file(std::string(entry.name()));
        if (is_data && entry.place == Entry::Place::work && entry.path.starts_with(top))
            beside.push_back(&entry);
    }
    std::ranges::stable_sort(beside, {}, &Entry::depth);
    std::ranges::stable_partition(beside, is_named);
    for (const Entry* entry : beside) {
        const std::string name = entry->path.substr(top.size());
        const auto is_in_the_way = [&](const auto& other) {
            return other.first.starts_with(name + "/") || name.starts_with(other.first + "/");
        };
        if (contains(assignment.given, name) || leads_outside(name) ||
            std::ranges::any_of(submission.data, is_in_the_way))
            continue;
        if (entry->content.size <= intake_limit::source_bytes && submission.data.size() < most_data_files) {
            submission.data[name] = entry->read();
        } else if (is_named(entry)) {
            submission.notes.push_back(
                {.kind = "unreadable",
                 .message = printable_line(entry->path) +
                            " was not given to the tests, which get at most 100 files of 1 MB each",
                 .review = true,
                 .file = key,
                 .unmarked_digest = entry->digest()});
        }
    }
}

}  // namespace

void add_data(const std::vector<Entry>& entries, const Assignment& assignment, Submission& submission) {
    for (const Question* question : assignment.questions()) {
        const auto tests = submission.files.find(question->file);
        if (question->answer_is_tests && tests != submission.files.end())
            add_data_beside(*tests, entries, assignment, submission);
    }
}

}  // namespace grader
