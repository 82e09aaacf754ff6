#include "analysis/student_code.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include "model/owner.h"

namespace grader {
namespace {

/// A path made absolute, and then the same with its links resolved.
std::vector<std::string> spellings_of(llvm::StringRef path, const clang::FileManager& files) {
    llvm::SmallString<256> absolute(path);
    files.makeAbsolutePath(absolute);
    llvm::SmallString<256> real;
    const bool resolved = !llvm::sys::fs::real_path(absolute, real);
    llvm::sys::path::remove_dots(absolute, /*remove_dot_dot=*/true);
    if (!resolved) return {absolute.str().str()};
    return {absolute.str().str(), real.str().str()};
}

}  // namespace

StudentCode::StudentCode(const clang::SourceManager& sources, const std::string& folder,
                         std::vector<std::string> given_files)
    : sources_(sources), given_files_(std::move(given_files)) {
    if (folder.empty()) return;
    for (const auto& spelling : spellings_of(folder, sources.getFileManager())) {
        folders_.push_back(spelling.ends_with('/') ? spelling : spelling + '/');
    }
}

std::string StudentCode::name_of(clang::FileID file) const {
    const auto entry = sources_.getFileEntryRefForID(file);
    if (!entry) return {};
    if (folders_.empty()) {
        const bool is_given = llvm::is_contained(given_files_, llvm::sys::path::filename(entry->getName()));
        const bool is_system = sources_.isInSystemHeader(sources_.getLocForStartOfFile(file));
        return is_given || is_system ? "" : entry->getName().str();
    }
    for (const auto& path : spellings_of(entry->getName(), sources_.getFileManager())) {
        for (const auto& folder : folders_) {
            if (!path.starts_with(folder)) continue;
            const std::string name = path.substr(folder.size());
            if (is_test_file(name)) suite_files_.insert(file);
            return llvm::is_contained(given_files_, name) || is_test_file(name) ? "" : name;
        }
    }
    return {};
}

const std::string& StudentCode::file_of(clang::SourceLocation file_location) const {
    static const std::string none;
    if (file_location.isInvalid() || sources_.isLoadedSourceLocation(file_location)) return none;
    const clang::FileID file = sources_.getFileID(file_location);
    const auto [known, is_new] = names_.try_emplace(file);
    if (is_new) known->second = name_of(file);
    return known->second;
}

bool StudentCode::wrote(clang::SourceLocation token) const {
    if (token.isInvalid() || sources_.isLoadedSourceLocation(token)) return false;
    const auto spelling = sources_.getSpellingLoc(token);
    if (!file_of(spelling).empty()) return true;
    // A token pasted together by ## is spelled in no file at all.
    return token.isMacroID() && !sources_.getFileEntryRefForID(sources_.getFileID(spelling)) &&
           !file_of(sources_.getFileLoc(token)).empty();
}

bool StudentCode::is_in_suite(clang::SourceLocation token) const {
    const clang::SourceLocation place = sources_.getFileLoc(token);
    return place.isValid() && file_of(place).empty() && suite_files_.contains(sources_.getFileID(place));
}

bool StudentCode::holds(clang::SourceLocation token) const {
    if (token.isInvalid() || sources_.isLoadedSourceLocation(token)) return false;
    return !file_of(place_of(token)).empty();
}

clang::SourceLocation StudentCode::place_of(clang::SourceLocation token) const {
    const auto used = sources_.getFileLoc(token);
    return token.isFileID() || !file_of(used).empty() ? used : sources_.getSpellingLoc(token);
}

bool StudentCode::is_included_by(clang::SourceLocation token, const std::string& file) const {
    for (auto at = place_of(token); at.isValid(); at = sources_.getIncludeLoc(sources_.getFileID(at))) {
        if (file_of(at) == file) return true;
    }
    return false;
}

Location StudentCode::locate(clang::SourceLocation token) const {
    if (!holds(token)) return {};
    const auto place = place_of(token);
    const auto [file, offset] = sources_.getDecomposedLoc(place);
    const unsigned column = sources_.getColumnNumber(file, offset);
    const llvm::StringRef from_line_start = sources_.getBufferData(file).substr(offset - (column - 1));
    return {.file = file_of(place),
            .line = static_cast<int>(sources_.getLineNumber(file, offset)),
            .column = static_cast<int>(column),
            .source_line = from_line_start.take_until(clang::isVerticalWhitespace).str()};
}

std::string StudentCode::macro_at(clang::SourceLocation token) const {
    const auto place = place_of(token);
    if (token.isFileID() || place == sources_.getSpellingLoc(token)) return {};
    const auto [file, offset] = sources_.getDecomposedLoc(place);
    const auto is_in_name = [](char letter) { return clang::isAsciiIdentifierContinue(letter); };
    return sources_.getBufferData(file).substr(offset).take_while(is_in_name).str();
}

}  // namespace grader
