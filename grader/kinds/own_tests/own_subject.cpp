#include "kinds/own_tests/own_subject.h"

#include <algorithm>

#include "analysis/outline/outline.h"
#include "compile/salvage/blanking.h"
#include "course/secrets.h"
#include "support/includes.h"
#include "support/litter.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

bool has_one_name(const fs::path& one, const fs::path& other) { return one.filename() == other.filename(); }

bool is_included(const std::string& file, const Texts& texts) {
    return std::ranges::any_of(texts, [&](const auto& each) {
        return std::ranges::any_of(includes_in(each.second), [&](const IncludeName& include) {
            return has_one_name(include.name, file);
        });
    });
}

/// Its name and, for a function, the commas among its parameters, which tell most overloads apart.
std::string shape_of(const Piece& piece, const std::string& text) {
    std::string shape = piece.name;
    if (!piece.body) return shape;
    for (const char letter :
         std::string_view(text).substr(piece.whole.begin, piece.body->begin - piece.whole.begin)) {
        if (letter == ',') shape += letter;
    }
    return shape + "()";
}

/// What the subject offers to its tests.
class Interface {
public:
    Interface(const FolderContents& subject, const std::string& staff_tests, const Assignment& assignment) {
        FolderContents files = subject;
        for (const std::string& name : assignment.given) {
            if (is_code_file(name) && !is_source_file(name) && !is_vendored_framework(name))
                files[name] = read_input(assignment.starter_folder() / name);
        }
        for (auto& [name, text] : files) {
            text = with_line_feeds(text);
            if (is_source_file(name)) continue;
            headers_.push_back(name);
            for (const Piece& piece : outline_of_text(name, text)) {
                header_of_.emplace(piece.name, name);
                if (!piece.members.empty()) classes_.insert(piece.name);
            }
        }
        for (const auto& file : subject) {
            const std::string& text = files.at(file.first);
            for (const Piece& piece : outline_of_text(file.first, text)) {
                if (!piece.scope.empty()) scopes_.insert(piece.scope);
                const bool is_offered = header_of_.contains(piece.name) || mentions(staff_tests, piece.name);
                if (!piece.members.empty()) scopes_.insert(piece.name);
                if (piece.body && piece.scope.empty() && is_offered && piece.name != "main")
                    functions_.insert(shape_of(piece, text));
            }
        }
    }

    bool defines(const Piece& piece, const std::string& text) const {
        if (!piece.scope.empty()) return scopes_.contains(piece.scope) && header_of_.contains(piece.scope);
        if (!piece.members.empty()) return classes_.contains(piece.name);
        return functions_.contains(shape_of(piece, text));
    }

    /// Empty if no header declares the name.
    std::string header_with(const std::string& name) const {
        const auto found = header_of_.find(name);
        return found == header_of_.end() ? "" : found->second;
    }

    /// What a test gains by including this source of the subject's, less its code.
    std::string includes_of(const std::string& source) const {
        std::string lines;
        for (const std::string& header : headers_) {
            if (is_included(header, {{"", source}})) lines += "#include \"" + header + "\"\n";
        }
        return lines;
    }

private:
    Words headers_;
    std::map<std::string, std::string> header_of_;
    std::set<std::string> classes_;
    std::set<std::string> scopes_;
    std::set<std::string> functions_;
};

void leave_declared(const Piece& function, Texts& texts) {
    const auto& [file, begin, end] = function.whole;
    const std::string head = texts.at(file).substr(begin, function.body->begin - begin);
    for (const CodeToken& token : code_tokens(head)) {
        if (token.text == "static" || token.text == "inline" || token.text == "constexpr")
            blank(texts, {file, begin + token.offset, begin + token.offset + token.text.size()});
    }
    blank(texts, *function.body);
    texts.at(file).at(function.body->begin) = ';';
}

}  // namespace

TestsAlone without_own_subject(Texts texts, const Target& target, const FolderContents& subject,
                               const std::string& staff_tests, const Assignment& assignment) {
    const Interface interface(subject, staff_tests, assignment);
    // The student's own copy of a header of the subject would be tested in place of ours.
    std::erase_if(texts, [&](const auto& own) {
        const auto is_namesake = [&](const auto& file) { return has_one_name(file.first, own.first); };
        return !contains(target.files, own.first) && !is_source_file(own.first) &&
               std::ranges::any_of(subject, is_namesake);
    });
    for (const auto& [name, text] : subject) {
        const auto is_namesake = [&](const auto& own) { return has_one_name(own.first, name); };
        if (is_source_file(name) && is_included(name, texts) && std::ranges::none_of(texts, is_namesake))
            texts[name] = interface.includes_of(text);
    }
    TestsAlone alone{.texts = texts};
    for (const auto& [file, text] : texts) {
        for (const Piece& piece : outline_of_text(file, text)) {
            if (!interface.defines(piece, text)) continue;
            alone.had_own_subject = true;
            const std::string header = interface.header_with(piece.scope.empty() ? piece.name : piece.scope);
            if (header.empty() && piece.body && piece.scope.empty()) {
                leave_declared(piece, alone.texts);
                continue;
            }
            blank(alone.texts, piece.whole);
            if (!header.empty() && !is_included(header, texts) && !contains(alone.headers, header))
                alone.headers.push_back(header);
        }
    }
    return alone;
}

}  // namespace grader
