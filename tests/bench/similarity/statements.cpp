#include "statements.h"

namespace disguise {
namespace {

/// Whether the brace at `brace` opens statements, rather than members, cases or a list of values.
bool opens_block(const Code& code, std::size_t brace) {
    std::size_t start = brace;
    while (start > 0 && !is_among(code[start - 1], "; { }")) --start;
    const Code head = slice(code, start, brace);
    if (has_any(head, "switch")) return false;
    if (has_any(head, "struct class enum namespace") && !has_any(head, "(")) return false;
    const Code inside = slice(code, brace + 1, after(code, brace) - 1);
    return find_outer(inside, "; if for while switch") < inside.size();
}

std::size_t after_item(const Code& file, std::size_t start) {
    if (file[start].starts_with('#')) return start + 1;
    const std::size_t stop = find_outer(file, "; {", start);
    const Code head = slice(file, start, stop);
    const bool is_function = find_outer(head, "(") < find_outer(head, "=");
    if (is_function || file[start] == "namespace") return after(file, stop);
    return after(file, find_outer(file, ";", stop));
}

}  // namespace

std::vector<Code> items_of(const Code& file) {
    std::vector<Code> items;
    for (std::size_t at = 0; at < file.size(); at += items.back().size())
        items.push_back(slice(file, at, after_item(file, at)));
    return items;
}

std::string function_name(const Code& item) {
    const std::size_t parameters = find_outer(item, "(");
    if (item.back() != "}" || parameters == item.size() || !is_word(item.at(parameters - 1))) return "";
    return item[parameters - 1];
}

std::size_t after_statement(const Code& code, std::size_t at) {
    const std::string& first = code.at(at);
    if (first == "{") return after(code, at);
    if (!is_among(first, "if for while switch"))
        return after(code, find_outer(code, ";", first == "do" ? after_statement(code, at + 1) : at));
    const std::size_t end = after_statement(code, after(code, at + 1));
    return first == "if" && end < code.size() && code[end] == "else" ? after_statement(code, end + 1) : end;
}

Code with_blocks_edited(const Code& code, const BlockEdit& edit) {
    Code edited;
    for (std::size_t at = 0; at < code.size(); ++at) {
        edited.push_back(code[at]);
        if (code[at] != "{" || !opens_block(code, at)) continue;
        const std::size_t closing = after(code, at) - 1;
        const Code inside = with_blocks_edited(slice(code, at + 1, closing), edit);
        std::vector<Code> statements;
        for (std::size_t from = 0; from < inside.size(); from += statements.back().size())
            statements.push_back(slice(inside, from, after_statement(inside, from)));
        edit(statements);
        edited = chained({edited, flattened(statements), {"}"}});
        at = closing;
    }
    return edited;
}

}  // namespace disguise
