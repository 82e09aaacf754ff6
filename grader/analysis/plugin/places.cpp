#include "analysis/plugin/places.h"

#include <filesystem>
#include <set>

#include "model/compilation.h"

namespace grader {

Places::Places(const clang::SourceManager& sources, std::string student_folder, std::string calls_file)
    : sources_(sources),
      student_prefix_(std::move(student_folder) + "/"),
      calls_file_(std::move(calls_file)) {}

std::string Places::file_of(clang::FileID file) {
    const auto [entry, is_new] = known_.try_emplace(file);
    if (const auto opened = is_new ? sources_.getFileEntryRefForID(file) : std::nullopt) {
        const std::string path = std::filesystem::path(opened->getName().str()).lexically_normal();
        if (path.starts_with(student_prefix_)) entry->second = path.substr(student_prefix_.size());
        if (path == calls_file_) entry->second = calls_location;
    }
    return entry->second;
}

std::vector<std::string> Places::files_read() {
    std::set<std::string> keys;
    for (unsigned index = 0; index < sources_.local_sloc_entry_size(); ++index) {
        const clang::SrcMgr::SLocEntry& entry = sources_.getLocalSLocEntry(index);
        if (entry.isFile())
            keys.insert(
                file_of(sources_.getFileID(clang::SourceLocation::getFromRawEncoding(entry.getOffset()))));
    }
    keys.erase("");
    keys.erase(calls_location);
    return {keys.begin(), keys.end()};
}

bool Places::is_quotable(clang::SourceLocation place) {
    const std::optional<Location> where = locate(place);
    return where && where->file != calls_location;
}

std::optional<Location> Places::locate(clang::SourceLocation place) {
    if (place.isInvalid()) return std::nullopt;
    const auto [file, offset] = sources_.getDecomposedLoc(sources_.getFileLoc(place));
    std::string name = file_of(file);
    if (name.empty()) return std::nullopt;
    if (name == calls_location) {
        // Where the CALL ends, which is the line that the preprocessor gave when it was listed.
        return Location{
            name,
            static_cast<int>(sources_.getExpansionLineNumber(sources_.getExpansionRange(place).getEnd()))};
    }
    return Location{std::move(name), static_cast<int>(sources_.getLineNumber(file, offset)),
                    static_cast<int>(sources_.getColumnNumber(file, offset))};
}

}  // namespace grader
