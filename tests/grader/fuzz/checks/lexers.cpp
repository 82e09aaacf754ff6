#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"
#include "intake/intake.h"
#include "intake/text/repair.h"
#include "support/encoding/encoding.h"
#include "support/includes.h"
#include "support/tokens.h"

namespace grader {
namespace {

void require_sound_tokens(std::string_view text) {
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(first_token(rest).size)) {
        const RoughToken token = first_token(rest);
        require(token.size >= 1 && token.size <= rest.size(), "tokens tile the text", text);
        require(token.kind != RoughToken::Kind::other || token.size == 1, "any other token is one byte",
                text);
        require(
            (token.kind == RoughToken::Kind::comment) == (rest.starts_with("//") || rest.starts_with("/*")),
            "comments, and only they, start as comments do", text);
    }
}

void require_sound_includes(const std::string& text) {
    std::size_t end = 0;
    for (const IncludeName& include : includes_in(text)) {
        require(include.offset > end && text.compare(include.offset, include.name.size(), include.name) == 0,
                "names are in order, and stand at their offsets", text);
        require(!include.name.empty() && !contains(include.name, '\n') &&
                    text[include.offset - 1] == (include.angled ? '<' : '"'),
                "a name is on one line, within its marks", text);
        if (!include.guessed) end = include.offset + include.name.size();
    }
    require(includes_in("#include \"first.h\"\n" + text).at(0).name == "first.h",
            "nothing hides an earlier #include", text);
}

void require_sound_repair(const std::string& bytes) {
    std::vector<Note> notes;
    const auto text = unless_refused<Unreadable>([&] { return repaired(bytes, "f.h", notes); });
    if (!text) return;
    require(is_well_formed(*text) && !contains(*text, '\r'), "repaired text is UTF-8 with line feeds", bytes);
    require(!notes.empty() || *text == decoded(bytes).text, "no repair goes without a note", bytes);
    require(line_feeds_in(*text) == line_feeds_in(with_line_feeds(decoded(bytes).text)), "no line moves",
            bytes);
}

}  // namespace

void check_lexers(std::string_view input) {
    const std::string text = spelled_out(
        input, {"//",     "/*",      "*/",    "\"",   "'",      "\\",  "\n",        "\r\n",   "\r",
                "\\\n",   " ",       "R\"x(", ")x\"", "u8",     "1'0", "#include ", "%:",     "#define A ",
                "<a.h>",  "\"b.h\"", "A",     "“",    "”",      "‘",   "’",         "\u00a0", "\u200b",
                "\ufeff", "\u2028",  "–",     "\x1a", "\x95\\", "\xe9"});
    require_sound_tokens(text);
    require_sound_includes(text);
    require_sound_repair(text);
}

}  // namespace grader
