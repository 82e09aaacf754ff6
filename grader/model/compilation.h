#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/analysis.h"
#include "model/submission.h"

// What the compiler plugin reports of one compile.

namespace grader {

/// The text of each of the student's files, by relative path.
using Texts = std::map<std::string, std::string>;

/// Stands as the file of a Location in the adapter's calls.
inline constexpr const char* calls_location = "<calls>";

/// The pragma at which a compiler with the plugin becomes a zygote.
inline constexpr const char* fork_pragma = "grader_fork";

/// Bytes of one of the student's files, from `begin` up to `end`.
struct Span {
    std::string file;
    std::size_t begin = 0;
    std::size_t end = 0;

    bool operator==(const Span&) const = default;
};

/// A declaration at namespace or class scope, found from tokens alone, so also in code that is wrong.
struct Piece {
    std::string name;   ///< Empty if it has none.
    std::string scope;  ///< The class or namespace that is written before its name, if one is.
    Location where;     ///< Of its name, or else its start.
    Span whole;
    std::optional<Span> body;  ///< A function's, with its braces.
    bool is_stub = false;      ///< Its body only throws "... is not written yet".
    bool is_balanced = true;   ///< Its braces pair up.
    std::vector<Piece> members;
};

struct Diagnostic {
    enum class Kind : std::uint8_t {
        other,
        syntax,  ///< After this and the next two, the parser may have lost its way, so later errors may be
                 ///< false.
        missing_semicolon,
        unclosed_comment,
        redefinition,
        machine_fault,
    };

    std::string message;
    Kind kind = Kind::other;
    /// Where it is, and then what asked for each template around it, outermost last. Only places in the
    /// student's files and the calls are listed.
    std::vector<Location> trail;
    std::optional<Location> note_place;  ///< The first other note in the student's files.
    std::string note;
    std::string missing_header;      ///< The standard header that declares a name it could not find.
    std::string missing_name;        ///< That name, as it was written.
    bool is_beyond_dispute = false;  ///< No compiler would accept the code.
    std::string id;                  ///< The name of Clang's ID for it.
    Facts facts;
    std::string library_note;    ///< The most telling of its notes in the system's headers.
    bool is_in_library = false;  ///< Its own place is in none of the files that the trail lists.

    bool is_syntax() const { return kind >= Kind::syntax && kind <= Kind::unclosed_comment; }
};

/// Whether the linker's name is of something that decides what an assertion does.
inline bool is_frameworks_symbol(std::string_view symbol) {
    for (const char* start : {"_ZN7testing", "_ZNK7testing", "_ZN5Catch", "_ZNK5Catch", "_ZN7doctest",
                              "_ZNK7doctest", "__assert_fail"}) {
        if (symbol.starts_with(start)) return true;
    }
    return false;
}

struct Compilation {
    std::vector<Diagnostic> errors;
    std::vector<Piece> outline;
    std::vector<std::string> files_read;  ///< Of those in the student's folder.
    std::vector<Note> meddling;           ///< Where the student's code touches the test framework.
    bool may_be_clash = false;  ///< A name in a header that the student never included may be to blame.
    /// Something that only we put in front of the code was taken for a name of the student's.
    bool is_shadowed = false;
    /// Clang's usual warnings were looked for, none was found, and nothing could have hidden one.
    bool is_free_of_warnings = false;
    std::vector<std::string> suites_symbols;  ///< Of the definitions in the files of a linked suite.
    std::optional<Analysis> analysis;         ///< If the front end found no error.
    std::vector<Sighting> sightings;  ///< Reads of uninitialised variables, and what a ClueSearch asks for.
};

}  // namespace grader
