#pragma once

#include <algorithm>
#include <initializer_list>

#include "similarity/code/lexemes.h"

namespace grader {

/// A place among one file's tokens. Past the last there are only tokens of the kind `end`.
class Cursor {
public:
    Cursor() = default;
    /// The tokens must outlive it.
    explicit Cursor(const Lexemes& lexemes);

    const Lexeme& peek(std::size_t ahead = 0) const {
        return at_ + ahead < lexemes_->size() ? (*lexemes_)[at_ + ahead] : end_;
    }
    const Lexeme& last() const { return at_ == 0 ? end_ : (*lexemes_)[at_ - 1]; }
    bool is_done() const { return at_ >= lexemes_->size(); }
    bool at(std::string_view spelling, std::size_t ahead = 0) const {
        return peek(ahead).spelling == spelling;
    }
    bool at_any(std::initializer_list<std::string_view> spellings, std::size_t ahead = 0) const {
        return std::ranges::find(spellings, peek(ahead).spelling) != spellings.end();
    }
    /// A word that is no keyword.
    bool at_identifier(std::size_t ahead = 0) const;

    const Lexeme& next() { return is_done() ? end_ : (*lexemes_)[at_++]; }
    bool accept(std::string_view spelling) {
        if (!at(spelling)) return false;
        ++at_;
        return true;
    }

    std::size_t position() const { return at_; }
    void go_to(std::size_t position) { at_ = std::min(position, lexemes_->size()); }

    /// How far ahead the token after this one is or, for an opening bracket, the one after its partner.
    std::size_t past(std::size_t ahead = 0) const;
    void skip() { go_to(at_ + past()); }
    /// Up to one of these, or to a bracket that closes. What is in brackets is passed over.
    void skip_to(std::initializer_list<std::string_view> spellings);
    /// How far ahead the `>` is that closes the `<` here. It is 0 if this cannot be a template's arguments.
    std::size_t closing_angle() const;

private:
    const Lexemes* lexemes_ = nullptr;
    std::vector<std::size_t> partners_;  ///< For a bracket that is closed; otherwise the token's own place.
    std::size_t at_ = 0;
    Lexeme end_;
};

bool is_fundamental_type(std::string_view word);

/// A word in a declaration that says nothing of what the code does, such as `const` or `inline`.
bool is_specifier(std::string_view word);

}  // namespace grader
