#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/location.h"

namespace grader {

/// Something that the reader of a report should know.
struct Note {
    std::string kind;  ///< For programs: "renamed", "encoding", "near_miss"...
    std::string message;
    bool review = false;  ///< A person should look.
    std::string file;     ///< The key in Submission::files that it concerns, or empty for all of them.
    bool hidden = false;  ///< It comes of a hidden test, or of the build of one.
    std::optional<Location> where;  ///< If it is about one line. The message then starts with that place.
    /// Of the work that it is about, if that was not marked. Once that changes, it is another review.
    std::string unmarked_digest;

    bool operator==(const Note&) const = default;
};

/// The note, made to be about one line.
inline Note placed_at(const Location& place, Note note) {
    note.message = place.file + ":" + std::to_string(place.line) + ": " + note.message;
    note.where = Location{.file = place.file, .line = place.line};
    return note;
}

struct SourceFile {
    std::string origin;  ///< Its path in what was handed in.
    std::string text;    ///< UTF-8 with line feeds and the original's line numbers. A program's raw bytes.
};

/// A source file that was handed in, and that nothing marked includes.
struct UnusedSource {
    std::string origin;
    std::vector<std::string> defines;  ///< The names of the functions that it seems to define.
    /// The files that are asked for, and whose code it may hold under another name or in another place.
    std::vector<std::string> may_replace;
    std::string digest;
    bool is_changed_given = false;  ///< It has the name of a given file, and other code.
};

/// One student's work, ready to compile.
struct Submission {
    /// By relative path: the assignment's files under the scheme's names, and the student's own headers
    /// under the names by which those files include them.
    std::map<std::string, SourceFile> files;
    /// By relative path, the other files that came with tests of the student's own, which may read them.
    std::map<std::string, std::string> data;
    std::vector<Note> notes;
    std::vector<UnusedSource> unused;
};

}  // namespace grader
