#include "names.h"

#include <map>
#include <string>
#include <string_view>

#include "steps.h"
#include "support/text.h"

namespace disguise {
namespace {

constexpr std::string_view keywords =
    "and auto bool break case char class const constexpr continue default do double else enum false float "
    "for "
    "if inline int long namespace not nullptr operator or private public return short sizeof static "
    "static_cast struct switch template this throw true typedef typename unsigned using void while";
constexpr std::string_view given_names =
    "main Path moves legal_moves first_tour bestProfit howManyWaysToMake";
constexpr std::string_view c_library =
    "EOF EXIT_SUCCESS INT_MAX NULL calloc exit fflush fgets fputs free getchar isalpha islower malloc memcpy "
    "memset printf putchar puts scanf size_t snprintf sscanf stdin stdout strchr strcpy strcspn strlen "
    "strncat "
    "strncpy strpbrk strspn strtok tolower toupper";
constexpr std::string_view std_functions =
    "accumulate back_inserter copy_if find make_pair max min next remove_if sort transform";
constexpr std::string_view std_members =
    "at back begin cbegin cend clear emplace_back empty end erase find first front insert pop_back push_back "
    "rbegin rend reserve resize second size";

bool follows(const Code& code, std::size_t at, std::string_view choices) {
    return at > 0 && is_among(code[at - 1], choices);
}

/// Whether the code defines a namespace of this name.
bool defines_namespace(const Code& code, const std::string& name) {
    for (std::size_t at = 1; at + 1 < code.size(); ++at) {
        if (code[at - 1] == "namespace" && code[at] == name && code[at + 1] == "{") return true;
    }
    return false;
}

Code renamed(const Code& code, bool is_c, std::map<std::string, std::string>& new_names, Chance& chance) {
    constexpr std::string_view define = "#define ";
    Code result = code;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at].starts_with(define)) {
            const Code macro = renamed(code_of(code[at].substr(define.size())), is_c, new_names, chance);
            result[at] = std::string(define) + grader::joined(macro, " ");
        } else if (is_own_name(code, at, is_c)) {
            if (!new_names.contains(code[at])) new_names.emplace(code[at], chance.fresh_name());
            result[at] = new_names.at(code[at]);
        }
    }
    return result;
}

}  // namespace

bool is_bare_std_name(const Code& code, std::size_t at) {
    if (at + 1 == code.size() || follows(code, at, ":: .")) return false;
    if (code[at + 1] == open_angle) return is_among(code[at], "pair vector");
    return code[at + 1] == "(" && !follows(code, at, "->") && is_among(code[at], std_functions);
}

bool is_own_name(const Code& code, std::size_t at, bool is_c) {
    const std::string& token = code[at];
    if (!is_word(token) || is_among(token, keywords) || is_among(token, given_names)) return false;
    if (is_among(token, c_library)) return false;
    if (is_c) return true;
    if (token == "std" || is_bare_std_name(code, at)) return false;
    if (follows(code, at, "::")) return at >= 2 && defines_namespace(code, code[at - 2]);
    return !(follows(code, at, ". ->") && is_among(token, std_members));
}

void rename(Source& source, Chance& chance) {
    std::map<std::string, std::string> new_names;
    source.code = renamed(source.code, source.is_c, new_names, chance);
}

}  // namespace disguise
