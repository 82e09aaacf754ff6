#include "cohort/store/results_folder.h"

#include <fcntl.h>
#include <sys/file.h>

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

/// What write_atomically leaves if it is killed.
void remove_drafts(const fs::path& folder) {
    std::error_code absent;
    for (const auto& each : fs::directory_iterator(folder, absent)) {
        const std::string name = each.path().filename().string();
        if (name.starts_with('.') && name.ends_with(".part")) fs::remove(each.path(), absent);
    }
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
    for (const char* name : {"gradebook.csv", "index.html", "reviews.csv", "results", "feedback", "staff"}) {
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
    for (const char* name : {"", "results", "feedback", "staff"}) remove_drafts(path / name);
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
    return parse_class_file(read_input(file), file.string());
}

ClassFile ResultsFolder::finished_class_file() const {
    std::optional<ClassFile> file = class_file();
    if (!file)
        throw InputError("{} holds no results: it has no class.json, which grader mark writes",
                         path_.string());
    if (!file->is_finished()) {
        throw InputError("marking in {} did not finish; run the same command again, and it will go on",
                         path_.string());
    }
    return std::move(*file);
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

fs::path ResultsFolder::record_file(const std::string& id) const {
    return path_ / "results" / (file_stem_for(id) + ".json");
}

StoredRecord ResultsFolder::record(const std::string& id) const {
    const fs::path file = record_file(id);
    if (!fs::exists(file)) return {.record = {.id = id}};
    std::string json = read_input(file);
    Record record = parse_record(json, file.string());
    record.id = id;
    return {std::move(record), std::move(json)};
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
