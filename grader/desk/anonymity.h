#pragma once

#include <string>
#include <unordered_set>

#include "desk/live_class.h"
#include "similarity/work.h"

namespace grader {

/// Blots out the name, id and email address of anyone in the class, in any letter case. It is the same for
/// all work, since one student's may name another.
class Anonymiser {
public:
    explicit Anonymiser(const LiveClass& live);

    /// For a text that a student wrote, or that their program printed.
    std::string prose(std::string_view text) const;
    /// For the words of the grader or of a marker, in which a plain word in small letters is no name.
    std::string message(std::string_view text) const;
    /// Only comments and literals are changed, since a name such as Max may also be a function's. No line
    /// moves.
    std::string code(std::string_view text) const;

    void hide_in(Record& record) const;
    void hide_in(StudentScore& score) const;
    void hide_in(Review& review) const;

    /// Calls each student what an anonymous desk does. Earlier work gets a number, and its names are hidden
    /// from then on. The code stays as it is, so that it can be compared.
    void rename_authors(Corpus& corpus, const LiveClass& live);

private:
    void add_id(const std::string& id);
    void add_name(std::string_view whole);
    /// How many bytes at the start of the text are an id.
    std::size_t size_of_id(std::string_view text) const;
    std::string blotted(std::string_view text, bool spares_plain_words) const;

    std::unordered_set<std::string> ids_;    ///< And email addresses, in lower case.
    std::unordered_set<std::string> words_;  ///< Of those and of the names, in plain letters.
};

}  // namespace grader
