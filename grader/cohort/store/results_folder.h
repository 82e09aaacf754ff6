#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "cohort/store/class_file.h"
#include "support/descriptor.h"
#include "support/files.h"

namespace grader {

/// Told things that the user should know while a command runs.
using Say = std::function<void(const std::string&)>;

/// A record, and the text that it is stored as.
struct StoredRecord {
    Record record;
    std::string json;
};

/// The folder of `mark --out`. One run at a time may write to it; others wait their turn.
class ResultsFolder {
public:
    /// A folder opened to read need not exist, and is not changed in any way.
    static ResultsFolder to_read(const fs::path& path, const Say& say);
    static ResultsFolder to_write(const fs::path& path, const Say& say);
    /// It waits for no run, so each file that it reads is whole, but they may be of different times.
    static ResultsFolder unlocked(const fs::path& path) { return ResultsFolder(path); }

    const fs::path& path() const { return path_; }

    /// Nothing if no run has stored one yet.
    std::optional<ClassFile> class_file() const;
    /// Throws InputError unless there is one.
    ClassFile existing_class_file() const;
    /// The same, and unless the last run ended.
    ClassFile finished_class_file() const;
    /// A class file that began under schema 1 lists no criteria. This takes them from the stored results.
    void migrate_criteria(ClassFile& file) const;

    /// The ids that have a record. `expected` saves opening the files of those ids.
    std::set<std::string> stored_ids(const std::set<std::string>& expected = {}) const;
    /// Those, and everyone else in the class.
    std::set<std::string> everyone(const ClassFile& file) const;
    fs::path record_file(const std::string& id) const;
    /// Empty, but for its id, if there is none.
    StoredRecord record(const std::string& id) const;
    /// Whether some student has attempted a question of the part.
    bool holds_work_on(const std::string& part) const;
    /// Brings the text, and the file, up to date with the record. A record without parts is removed.
    void store(StoredRecord& stored, const GradebookLayout& layout) const;

    /// Writes a file atomically, unless it holds these bytes already.
    void update(const fs::path& relative, const std::string& bytes) const;

    /// A run lists its losses in a file before it causes them, and removes the file once it has told the
    /// user. So a run that is killed leaves them for the next to tell. Nothing if the last run ended.
    std::optional<std::vector<std::string>> untold_losses() const;
    void set_untold_losses(const std::optional<std::vector<std::string>>& losses) const;

private:
    explicit ResultsFolder(fs::path path) : path_(std::move(path)) {}
    void wait_for_lock(int mode, const Say& say) const;

    fs::path path_;
    Descriptor lock_;
};

/// Whether the path is, or would be, one of the grader's own files in any results folder.
bool is_in_results(const fs::path& path);

/// As Stamp::at.
std::int64_t time_written(const fs::path& file);

/// An id as a file name that is safe on any system, and that no other id has.
std::string file_stem_for(const std::string& id);

}  // namespace grader
