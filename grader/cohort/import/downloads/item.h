#pragma once

#include <string>
#include <vector>

#include "intake/entries/entry.h"

namespace grader {

/// A file or a folder of a download, on disk or in an archive. A folder on disk is not listed until asked.
class Item {
public:
    /// The top of a download. Throws InputError if it is neither a folder nor a sound archive.
    static Item open(const fs::path& download);

    /// In UTF-8.
    const std::string& name() const { return name_; }
    bool is_folder() const { return is_folder_; }
    /// Empty in an archive.
    const std::string& place_on_disk() const { return on_disk_; }
    /// For an item that is no folder.
    const Entry& file() const { return entries_.front(); }

    /// What a folder holds directly, less litter, by name. Throws InputError.
    std::vector<Item> children() const;
    /// A file under the name `file_name`, or all that a folder holds at any depth. Throws Unreadable.
    std::vector<Entry> entries(const std::string& file_name) const;
    /// Whether it is a folder with a git repository of its own.
    bool is_checkout() const;
    /// The objects and refs of that, by their paths within .git. Throws Unreadable.
    std::vector<Entry> history_files() const;

private:
    std::string name_;
    bool is_folder_ = true;
    std::string on_disk_;
    std::vector<Entry> entries_;
};

}  // namespace grader
