#include "explain/library_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <vector>

#include "support/text.h"

namespace grader {
namespace {

using TypeArguments = std::vector<std::string>;
using Rewording = std::pair<std::string_view, std::string_view>;

constexpr std::array<Rewording, 13> plain_rewordings = {{
    {"__cxx11::", ""},
    {"__gnu_cxx::", "std::"},
    {"__detail::", ""},
    {"[abi:cxx11]", ""},
    {"_Bit_const_iterator", "vector<bool>::const_iterator"},
    {"_Bit_iterator", "vector<bool>::iterator"},
    {"_Bit_reference", "vector<bool>::reference"},
    {"basic_string::_M_construct null not valid", "a string was made from a null pointer"},
    {"basic_string::_M_create", "a string of impossible length"},
    {"vector::_M_default_append", "a vector of impossible size"},
    {"vector::_M_range_insert", "a vector of impossible size"},
    {"::_M_range_check", "::at"},
    {"_Map_base::at", "unordered_map::at"},
}};

/// The class of an iterator, less "iterator" or "const_iterator", and the container of such iterators.
constexpr std::array<Rewording, 5> iterator_homes = {{{"_List_", "list"},
                                                      {"_Fwd_list_", "forward_list"},
                                                      {"_Deque_", "deque"},
                                                      {"_Rb_tree_", "set"},
                                                      {"_Node_", "unordered_set"}}};

std::string rewritten(const std::string& name, TypeArguments arguments) {
    const std::string bare = name.starts_with("std::") ? name.substr(5) : name;
    const std::string first = arguments.front();
    if (bare.starts_with("basic_") && first == "char") return "std::" + bare.substr(6);
    if (bare == "__normal_iterator" && arguments.size() == 2)
        return arguments[1] + (first.starts_with("const ") || first.find(" const") != std::string::npos
                                   ? "::const_iterator"
                                   : "::iterator");
    for (const auto& [start, container] : iterator_homes) {
        if (!bare.starts_with(start) || !bare.ends_with("iterator")) continue;
        const std::size_t key = first.find("pair<const ");
        if (container.ends_with("set") && key <= 5)
            return fmt::format("std::{}<{}::{}", replaced(std::string(container), "set", "map"),
                               first.substr(key + 11), bare.substr(start.size()));
        return fmt::format("std::{}<{}>::{}", container, first, bare.substr(start.size()));
    }
    while (arguments.size() > 1 &&
           (arguments.back().starts_with("std::allocator<") || arguments.back().starts_with("allocator<") ||
            arguments.back().starts_with("std::default_delete<")))
        arguments.pop_back();
    return name + "<" + joined(arguments, ", ") + ">";
}

bool is_of_library(const std::string& name) {
    return name.starts_with("std::") || name.starts_with('_') || name.starts_with("basic_") ||
           name == "vector";
}

/// The arguments of the list that opens at `open`, and the place after its end. None if it is no such list.
std::pair<TypeArguments, std::size_t> type_arguments_at(const std::string& text, std::size_t open) {
    constexpr std::size_t longest_list = 1000;
    TypeArguments arguments;
    int depth = 0;
    for (std::size_t at = open, start = open + 1; at < std::min(text.size(), open + longest_list); ++at) {
        const char letter = text[at];
        if (letter == '\n' || letter == ';' || letter == '\'') break;
        if (letter == '<' || letter == '(') ++depth;
        if (letter == '>' || letter == ')') --depth;
        if (depth > 1 || (depth == 1 && letter != ',')) continue;
        if (depth == 0 && letter != '>') break;
        arguments.push_back(trimmed(text.substr(start, at - start)));
        start = at + 1;
        if (depth == 0) return {arguments, start};
    }
    return {};
}

/// From the right, so that a template's arguments are rewritten before it is.
std::string with_plain_templates(std::string text) {
    for (std::size_t open = text.rfind('<'); open != std::string::npos && open > 0;
         open = text.rfind('<', open - 1)) {
        std::size_t start = open;
        while (start > 0 && (is_name_byte(text[start - 1]) || text[start - 1] == ':')) --start;
        const std::string name = text.substr(start, open - start);
        if (!is_of_library(name)) continue;
        const auto [arguments, end] = type_arguments_at(text, open);
        if (arguments.empty()) continue;
        text.replace(start, end - start, rewritten(name, arguments));
        if (start == 0) break;
        open = start;
    }
    return text;
}

/// Of 'X' (aka 'Y'), only Y is kept if X is the library's own alias, or says the same.
std::string without_needless_aliases(std::string text) {
    constexpr std::string_view link = "' (aka '";
    for (std::size_t at = text.find(link); at != std::string::npos && at > 0; at = text.find(link, at + 1)) {
        const std::size_t open = text.rfind('\'', at - 1);
        const std::size_t close = text.find("')", at + link.size());
        if (open == std::string::npos || close == std::string::npos) break;
        const std::string alias = text.substr(open + 1, at - open - 1);
        const std::string meaning = text.substr(at + link.size(), close - at - link.size());
        const bool is_needless =
            shows_library_insides(alias) || replaced(alias, "std::", "") == replaced(meaning, "std::", "") ||
            mentions(alias, "typename") || mentions(alias, "value_type") || mentions(alias, "reference");
        if (!is_needless) continue;
        text.replace(open, close + 2 - open, "'" + meaning + "'");
        at = open;
    }
    return text;
}

/// Rewords "__n (which is 3) >= this->size() (which is 2)", and the same with another `parameter`.
std::string with_plain_range_checks(std::string text, const std::string& parameter) {
    const std::string sign = ": " + parameter + " (which is ";
    for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at + 1)) {
        unsigned long long index = 0;
        unsigned long long size = 0;
        int length = 0;
        if (std::sscanf(text.c_str() + at + sign.size(), "%llu) %*[>=] %*s (which is %llu)%n", &index, &size,
                        &length) != 2 ||
            length == 0)
            continue;
        // A negative index is far easier to recognise with its sign.
        text.replace(
            at, sign.size() + length,
            fmt::format(": index {} is out of range for size {}", static_cast<long long>(index), size));
    }
    return text;
}

}  // namespace

std::string in_students_words(std::string text) {
    // No report shows as much, and each rewriting moves all that follows it.
    constexpr std::size_t longest_rewritten = 1 << 14;
    if (text.size() > longest_rewritten)
        return in_students_words(text.substr(0, longest_rewritten)) + text.substr(longest_rewritten);
    for (const auto& [theirs, ours] : plain_rewordings) text = replaced(std::move(text), theirs, ours);
    constexpr std::string_view lambda = "(lambda at ";
    for (std::size_t at = text.find(lambda); at != std::string::npos; at = text.find(lambda, at + 1)) {
        if (const std::size_t end = text.find(')', at); end != std::string::npos)
            text.replace(at, end - at, "(lambda");
    }
    for (const char* parameter : {"__n", "__pos"}) text = with_plain_range_checks(std::move(text), parameter);
    return without_needless_aliases(with_plain_templates(std::move(text)));
}

bool shows_library_insides(const std::string& text) {
    for (std::size_t at = text.find('_'); at != std::string::npos && at + 1 < text.size();
         at = text.find('_', at + 1)) {
        const bool starts_name = at == 0 || !is_name_byte(text[at - 1]);
        if (starts_name &&
            (text[at + 1] == '_' || std::isupper(static_cast<unsigned char>(text[at + 1])) != 0))
            return true;
    }
    return false;
}

}  // namespace grader
