#include "compile/salvage/own_errors.h"

#include <fmt/format.h>

#include "compile/salvage/blanking.h"
#include "explain/messages.h"
#include "model/owner.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

struct Brace {
    Location where;
    std::size_t indentation = 0;  ///< Of its line.
};

/// Pairs the braces of the piece by the indentation of their lines, and adds the first that is left over.
void add_lone_brace(const Piece& piece, const std::string& text, Facts& facts) {
    std::vector<Brace> open;
    const auto add = [&](const char* name, const Brace& brace) {
        facts.places[name] = {brace.where, 1};
        facts.texts[name] = "";
    };
    for (const CodeToken& token : code_tokens(text)) {
        const bool is_within = token.offset >= piece.whole.begin && token.offset < piece.whole.end;
        if (!is_within || (token.text != "{" && token.text != "}")) continue;
        const std::size_t line_start = token.offset + 1 - token.column;
        const Brace brace{{piece.whole.file, token.line, token.column},
                          text.find_first_not_of(" \t", line_start) - line_start};
        const bool starts_line = line_start + brace.indentation == token.offset;
        if (token.text == "{") {
            open.push_back(brace);
        } else if (open.empty() ||
                   (starts_line && open.size() == 1 && brace.indentation > open.back().indentation)) {
            return add("unopened", brace);
        } else if (starts_line && open.size() > 1 && brace.indentation < open.back().indentation &&
                   brace.indentation == open[open.size() - 2].indentation) {
            return add("unclosed", open.back());
        } else {
            open.pop_back();
        }
    }
    if (open.size() == 1) add("unclosed", open.back());
}

/// It counts members too.
int declarations_of(const std::string& name, const std::vector<Piece>& pieces) {
    int count = 0;
    for (const Piece& piece : pieces) {
        if (piece.name == name && !piece.body && piece.members.empty()) ++count;
        count += declarations_of(name, piece.members);
    }
    return count;
}

}  // namespace

CompileError never_defined(const std::string& name, const Location& where, const Salvaged& salvaged) {
    const std::string qualified = name.substr(0, name.find('('));
    const std::string plain = qualified.substr(qualified.rfind(':') + 1);
    Facts facts{{{"name", qualified}}};
    if (salvaged.texts.contains(where.file) && where.line > 0) facts.places["here"] = {where};
    for (const Piece& piece : salvaged.outline) {
        if (piece.name != plain || !piece.body || piece.is_stub || is_test_file(piece.whole.file)) continue;
        const bool is_qualified =
            line_at(salvaged.texts, piece.where).find("::" + plain) != std::string::npos;
        const bool lacks_class = qualified != plain && !is_qualified;
        // Where there are overloads, this may be the right definition of another.
        if (!lacks_class && declarations_of(plain, salvaged.outline) > 1) continue;
        facts.places["namesake"] = {piece.where, static_cast<int>(plain.size())};
        facts.texts["namesake"] = lacks_class ? "unqualified" : "different";
    }
    return {.where = where,
            .message = fmt::format("'{}' is declared but never defined", name),
            .explanation = explanation_of_error("never_defined", facts)};
}

CompileError unpaired_braces(const Piece& piece, const Texts& texts) {
    Facts facts;
    if (texts.contains(piece.whole.file)) add_lone_brace(piece, texts.at(piece.whole.file), facts);
    const std::string subject = piece.name.empty() ? "this declaration" : "'" + piece.name + "'";
    return {.where = piece.where,
            .message = fmt::format("the braces of {} do not pair up: a {{ or }} is missing", subject),
            .explanation = explanation_of_error("unpaired_braces", facts)};
}

}  // namespace grader
