#include "cohort/store/results_folder.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <map>
#include <thread>

#include "cohort/store/stored_json.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr const char* losses_file = "unfinished.txt";
constexpr std::array own_names = {"gradebook.csv", "index.html", "reviews.csv", "history.json",
                                  "results",       "feedback",   "staff",       "decisions"};

/// What write_atomically leaves if it is killed.
void remove_drafts(const fs::path& folder) {
    std::error_code absent;
    for (const auto& each : fs::directory_iterator(folder, absent)) {
        const std::string name = each.path().filename().string();
        if (name.starts_with('.') && name.ends_with(".part")) fs::remove(each.path(), absent);
    }
}

std::optional<PartResult> any_result_of(const PartLayout& part, const std::vector<fs::path>& records) {
    for (const fs::path& file : records) {
        try {
            const Record record = parse_record(read_input(file), file.string());
            const auto hand_in = record.parts.find(part.id);
            if (hand_in != record.parts.end() && has_usable_result(hand_in->second, part))
                return hand_in->second.marked.result.parts.front();
        } catch (const Damaged&) {
            continue;  // It is reported when its student's turn comes.
        }
    }
    return std::nullopt;
}

}  // namespace

ResultsFolder ResultsFolder::to_read(const fs::path& path, const Say& say) {
    ResultsFolder folder(path);
    folder.lock_ = Descriptor(open((path / ".lock").c_str(), O_RDONLY | O_CLOEXEC));
    if (folder.lock_.is_open()) folder.wait_for_lock(LOCK_SH, say);
    return folder;
}

ResultsFolder ResultsFolder::to_write(const fs::path& path, const Say& say) {
    std::error_code error;
    fs::create_directories(path, error);
    ResultsFolder folder(path);
    const bool is_ours = fs::exists(path / "class.json", error) || fs::exists(path / ".lock", error);
    for (const char* name : own_names) {
        if (is_ours || !fs::exists(path / name, error)) continue;
        throw InputError("{} has a {} that this grader did not write; choose another folder for --out",
                         path.string(), name);
    }
    folder.lock_ = Descriptor(open((path / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!folder.lock_.is_open()) {
        if (errno == ENOTDIR) throw InputError("--out {} is not a folder", path.string());
        throw Fault("cannot write to {}: {}", path.string(), last_error());
    }
    folder.wait_for_lock(LOCK_EX, say);
    for (const char* name : {"", "results", "feedback", "staff", "decisions"}) remove_drafts(path / name);
    return folder;
}

void ResultsFolder::wait_for_lock(int mode, const Say& say) const {
    for (bool said = false; flock(lock_.get(), mode | LOCK_NB) != 0; said = true) {
        if (errno != EWOULDBLOCK && errno != EINTR)
            throw Fault("cannot lock {}: {}", path_.string(), last_error());
        if (!said) say(fmt::format("Another run is using {}; waiting for it to end.", path_.string()));
        throw_if_interrupted();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

std::optional<ClassFile> ResultsFolder::class_file() const {
    const fs::path file = path_ / "class.json";
    if (!fs::exists(file)) return std::nullopt;
    ClassFile read = parse_class_file(read_input(file), file.string(), time_written(file));
    migrate_criteria(read);
    return read;
}

void ResultsFolder::migrate_criteria(ClassFile& file) const {
    const auto lacks_criteria = [](const QuestionLayout& question) { return question.criteria.empty(); };
    for (PartLayout& part : file.layout.parts) {
        if (!file.runs.contains(part.id) || !std::ranges::all_of(part.questions, lacks_criteria)) continue;
        const std::optional<PartResult> marked = any_result_of(part, files_below(path_ / "results"));
        if (!marked) continue;
        for (std::size_t place = 0; place < part.questions.size(); ++place) {
            for (const CriterionResult& each : marked->questions[place].criteria)
                part.questions[place].criteria.push_back(
                    {.id = each.id, .title = each.title, .out_of = each.out_of});
        }
    }
}

ClassFile ResultsFolder::existing_class_file() const {
    std::optional<ClassFile> file = class_file();
    if (!file)
        throw InputError("{} holds no results: it has no class.json, which grader mark writes",
                         path_.string());
    return std::move(*file);
}

ClassFile ResultsFolder::finished_class_file() const {
    ClassFile file = existing_class_file();
    if (!file.is_finished() || untold_losses()) {
        throw InputError("marking in {} did not finish; run the same command again, and it will go on",
                         path_.string());
    }
    return file;
}

std::set<std::string> ResultsFolder::stored_ids(const std::set<std::string>& expected) const {
    std::map<std::string, std::string> by_stem;
    for (const std::string& id : expected) by_stem[file_stem_for(id)] = id;
    std::set<std::string> ids;
    std::error_code absent;
    for (const auto& each : fs::directory_iterator(path_ / "results", absent)) {
        const std::string stem = each.path().stem().string();
        if (each.path().extension() != ".json" || stem.starts_with('.')) continue;
        const auto known = by_stem.find(stem);
        ids.insert(known != by_stem.end() ? known->second
                                          : parse_record(read_input(each.path()), each.path().string()).id);
    }
    return ids;
}

std::set<std::string> ResultsFolder::everyone(const ClassFile& file) const {
    std::set<std::string> ids = file.students();
    ids.merge(stored_ids(ids));
    return ids;
}

fs::path ResultsFolder::record_file(const std::string& id) const {
    return path_ / "results" / (file_stem_for(id) + ".json");
}

StoredRecord ResultsFolder::record(const std::string& id) const {
    const fs::path file = record_file(id);
    if (!fs::exists(file)) return {.record = {.id = id}};
    std::string json = read_input(file);
    Record record = parse_record(json, file.string());
    record.id = id;
    for (auto& part : record.parts) {
        if (part.second.changed_at == 0) part.second.changed_at = time_written(file);
    }
    return {std::move(record), std::move(json)};
}

bool ResultsFolder::holds_work_on(const std::string& part) const {
    return std::ranges::any_of(files_below(path_ / "results"), [&](const fs::path& file) {
        try {
            const Record stored = parse_record(read_input(file), file.string());
            return stored.parts.contains(part) && stored.parts.at(part).holds_work();
        } catch (const Damaged&) {
            return false;  // It is reported when its student's turn comes.
        }
    });
}

void ResultsFolder::store(StoredRecord& stored, const GradebookLayout& layout) const {
    const Record& record = stored.record;
    std::string json = record.parts.empty() ? "" : record_json(record, layout);
    if (json.empty()) {
        fs::remove(record_file(record.id));
    } else if (json != stored.json) {
        write_atomically(record_file(record.id), json);
    }
    stored.json = std::move(json);
}

void ResultsFolder::update(const fs::path& relative, const std::string& bytes) const {
    const fs::path file = path_ / relative;
    if (!fs::is_regular_file(file) || read_file(file) != bytes) write_atomically(file, bytes);
}

std::optional<std::vector<std::string>> ResultsFolder::untold_losses() const {
    if (!fs::exists(path_ / losses_file)) return std::nullopt;
    return lines_of(read_input(path_ / losses_file));
}

void ResultsFolder::set_untold_losses(const std::optional<std::vector<std::string>>& losses) const {
    if (losses) {
        update(losses_file, joined(*losses, "\n"));
    } else {
        fs::remove(path_ / losses_file);
    }
}

bool is_in_results(const fs::path& path) {
    std::error_code absent;
    for (fs::path step = fs::weakly_canonical(fs::absolute(path), absent); step.has_relative_path();
         step = step.parent_path()) {
        const std::string name = lower_case(step.filename().string());
        const bool is_own =
            contains(own_names, name) ||
            contains(std::array{"class.json", "leaderboard.csv", "similar.html", ".lock", losses_file},
                     name) ||
            name.starts_with("reviews-edited-") || name.starts_with("gradebook-edited-");
        if (is_own && fs::exists(step.parent_path() / "class.json", absent)) return true;
    }
    return false;
}

std::int64_t time_written(const fs::path& file) {
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(file));
    return std::chrono::floor<std::chrono::microseconds>(time).time_since_epoch().count();
}

std::string file_stem_for(const std::string& id) {
    constexpr std::size_t longest = 120;
    std::string stem;
    for (const char byte : id) {
        const bool unsafe =
            contains(std::string_view("%/\\:*?\"<>|~"), byte) || (stem.empty() && byte == '.');
        stem += unsafe ? fmt::format("%{:02X}", static_cast<int>(byte)) : std::string(1, byte);
    }
    return stem.size() <= longest ? stem : clipped(stem, longest) + "~" + Hash().add(id).hex().substr(0, 16);
}

}  // namespace grader
