#include "similarity/corpus.h"

#include <algorithm>

#include "cohort/import/downloads/download.h"
#include "intake/entries/contents.h"
#include "intake/intake.h"
#include "support/encoding/encoding.h"
#include "support/encoding/languages.h"
#include "support/file_endings.h"
#include "support/hash.h"
#include "support/parallel.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// No student writes more, so anything past these is a library or made by a program.
constexpr std::size_t largest_file = 256 << 10;
constexpr std::size_t largest_work = 1 << 20;

/// What could not be compared, for one student.
using Omissions = std::vector<std::string>;

void keep_within_limits(Work& work, Omissions& omissions) {
    std::size_t total = 0;
    std::erase_if(work.files, [&](const auto& file) {
        const bool fits = file.second.size() <= largest_file && total + file.second.size() <= largest_work;
        total += fits ? file.second.size() : 0;
        if (!fits) omissions.push_back(fmt::format("{}: {} is too large", work.id, file.first));
        return !fits;
    });
}

CodeFiles code_among(const std::vector<Entry>& entries, const std::string& id, Omissions& omissions,
                     bool markdown_too = false) {
    const bool has_work = std::ranges::any_of(entries, [](const Entry& entry) {
        return entry.place != Entry::Place::passed_over && is_c_or_cpp_file(entry.name());
    });
    CodeFiles files;
    for (const Entry& entry : entries) {
        if (has_work && entry.place == Entry::Place::passed_over) continue;
        const std::string path = printable_line(entry.path);
        if (!is_c_or_cpp_file(path) && entry.kind != Entry::Kind::closed &&
            !(markdown_too && path.ends_with(".md")))
            continue;
        if (const std::string obstacle = entry.obstacle(); !obstacle.empty()) {
            omissions.push_back(fmt::format("{}: {} {}", id, path, obstacle));
        } else {
            files[path] = printable(with_line_feeds(decoded(entry.read()).text));
        }
    }
    return files;
}

std::optional<WrongAnswers> wrong_answers_to(const QuestionResult& question) {
    Hash all;
    int count = 0;
    const TestResult* example = nullptr;
    for (const CriterionResult& criterion : question.criteria) {
        for (const TestResult& test : criterion.tests) {
            if (test.status != Status::wrong_answer || !test.failure || test.failure->got.empty()) continue;
            all.add(test.name).add(test.failure->call).add(test.failure->got).add(test.failure->detail);
            if (++count == 1) example = &test;
        }
    }
    if (example == nullptr) return std::nullopt;
    const Failure& failure = *example->failure;
    return WrongAnswers{
        question.id, all.hex(),
        printable_line(fmt::format(
            "{} test{} of {}, such as: {} {}", count, count == 1 ? "" : "s", question.id,
            clipped(failure.call.empty() ? example->name : failure.call, 120), clipped(failure.got, 120)))};
}

Work work_of(const Record& record, const ClassFile& file) {
    Work work{.id = record.id, .name = record.name};
    std::set<std::string> unjudged;
    for (const auto& [part, hand_in] : record.parts) {
        const Enrolment enrolment = enrolment_of(file.rosters, record.id, part);
        if (work.name.empty()) work.name = enrolment.name;
        // Without --groups, a roster's group may be a whole tutorial.
        if (file.groups && !enrolment.group.empty())
            work.groups.insert(joined(folded_words(enrolment.group), " "));
        if (!hand_in.arrival.team.empty())
            work.groups.insert(joined(folded_words(hand_in.arrival.team), " "));
        const MarkedWork& marked = hand_in.marked;
        for (const auto& [name, text] : marked.sources) {
            const bool is_another_version =
                !work.files.try_emplace(name, text).second && work.files.at(name) != text;
            if (is_another_version) work.files.try_emplace(fmt::format("{} (part {})", name, part), text);
            if (marked.reached && !is_another_version) {
                work.judged_files.insert(name);
            } else {
                unjudged.insert(name);
            }
        }
        if (marked.reached) work.reached.insert(marked.reached->begin(), marked.reached->end());
        for (const QuestionResult* question : marked.result.questions()) {
            if (auto wrong = wrong_answers_to(*question)) work.wrong_answers.push_back(std::move(*wrong));
        }
    }
    for (const std::string& name : unjudged) work.judged_files.erase(name);
    return work;
}

/// Reads each in turn, and leaves out those with no code.
void add_works(Corpus& corpus, std::size_t count, const std::function<Work(std::size_t, Omissions&)>& read) {
    std::vector<Work> works(count);
    std::vector<Omissions> omissions(count);
    in_parallel(count, available_cores(), [&](std::size_t index) {
        works[index] = read(index, omissions[index]);
        keep_within_limits(works[index], omissions[index]);
    });
    Omissions all;
    std::vector<std::string> without_code;
    for (std::size_t index = 0; index < count; ++index) {
        all.insert(all.end(), omissions[index].begin(), omissions[index].end());
        if (works[index].files.empty()) {
            without_code.push_back(works[index].id);
        } else {
            corpus.works.push_back(std::move(works[index]));
        }
    }
    if (!all.empty()) corpus.warnings.push_back("some files were left out: " + a_few_of(all, 5));
    if (!without_code.empty())
        corpus.warnings.push_back("no code was found for " + a_few_of(without_code, 10));
}

Corpus read_results(const fs::path& path, const Say& say) {
    const ResultsFolder folder = ResultsFolder::to_read(path, say);
    const ClassFile file = folder.finished_class_file();
    Corpus corpus{.title = file.layout.title.empty() ? file.layout.assignment : file.layout.title,
                  .handed_out = file.handed_out};
    for (const PartLayout& part : file.layout.parts) {
        for (const QuestionLayout& question : part.questions) corpus.questions.insert(question.id);
    }
    if (file.shard.count > 1)
        corpus.warnings.push_back(
            fmt::format("this is only shard {} of the class; merge the shards first", file.shard.text()));
    const std::set<std::string> stored = folder.stored_ids(file.students());
    const std::vector<std::string> ids(stored.begin(), stored.end());
    add_works(corpus, ids.size(),
              [&](std::size_t index, Omissions&) { return work_of(folder.record(ids[index]).record, file); });
    return corpus;
}

Corpus read_plain(const fs::path& path) {
    const Download download = read_class_of_code(path);
    Corpus corpus{.title = printable_line(fs::weakly_canonical(fs::absolute(path)).filename().string())};
    std::vector<std::string> ids;
    for (const auto& upload : download.uploads) ids.push_back(upload.first);
    add_works(corpus, ids.size(), [&](std::size_t index, Omissions& omissions) {
        const Upload& upload = download.uploads.at(ids[index]);
        Work work{.id = ids[index], .name = upload.name};
        try {
            if (!upload.attempts.empty())
                work.files =
                    code_among(contents_of(upload.attempts.back().entries(), {}), work.id, omissions);
        } catch (const Unreadable& trouble) {
            omissions.push_back(fmt::format("{}: {}", work.id, printable_line(trouble.what())));
        }
        return work;
    });
    if (corpus.works.empty()) throw InputError("{} holds no C or C++ files", path.string());
    return corpus;
}

/// Whether it is a file of code, or a folder that itself holds a file which most of the class has.
bool is_one_solution(const fs::path& path, const Corpus& corpus) {
    if (!fs::is_directory(path)) return is_c_or_cpp_file(path);
    std::map<std::string, std::size_t> holders;
    for (const Work& work : corpus.works) {
        for (const auto& file : work.files) ++holders[file.first];
    }
    return std::ranges::any_of(holders, [&](const auto& file) {
        std::error_code unreadable;
        return file.second > 1 && 2 * file.second > corpus.works.size() &&
               fs::is_regular_file(path / file.first, unreadable);
    });
}

}  // namespace

bool is_results_folder(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path / "class.json", absent);
}

Corpus read_corpus(const fs::path& path, const Say& say) {
    return is_results_folder(path) ? read_results(path, say) : read_plain(path);
}

void add_earlier(Corpus& corpus, const fs::path& path, const Say& say) {
    const std::string label = printable_line(path.string());
    Corpus earlier;
    if (is_one_solution(path, corpus)) {
        const fs::path name = fs::weakly_canonical(fs::absolute(path)).filename();
        const std::string id = printable_line((fs::is_directory(path) ? name : name.stem()).string());
        add_works(earlier, 1, [&](std::size_t, Omissions& omissions) {
            return Work{.id = id, .files = code_among(contents_of(path, {}), id, omissions)};
        });
    } else {
        earlier = read_corpus(path, say);
    }
    for (Work& work : earlier.works) {
        work.earlier = label;
        std::set<std::string> groups;
        for (const std::string& group : work.groups) groups.insert(label + "\n" + group);
        work.groups = std::move(groups);
        corpus.works.push_back(std::move(work));
    }
    for (const auto& [name, text] : earlier.handed_out)
        corpus.handed_out.try_emplace(label + "/" + name, text);
    for (const std::string& warning : earlier.warnings)
        corpus.warnings.push_back(fmt::format("in {}, {}", label, warning));
}

void add_starter(Corpus& corpus, const fs::path& path) {
    Omissions omissions;
    const CodeFiles files =
        code_among(contents_of(path, {}), printable_line(path.string()), omissions, /*markdown_too=*/true);
    if (files.empty())
        throw InputError("--starter: {} holds no C, C++ or Markdown file that can be read", path.string());
    for (const auto& [name, text] : files) corpus.handed_out[printable_line((path / name).string())] = text;
    if (!omissions.empty()) corpus.warnings.push_back("some files were left out: " + a_few_of(omissions, 5));
}

}  // namespace grader
