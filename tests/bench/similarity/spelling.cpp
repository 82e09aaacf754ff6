#include <algorithm>
#include <string>
#include <vector>

#include "names.h"
#include "statements.h"
#include "steps.h"

namespace disguise {
namespace {

const Code using_directive = {"using", "namespace", "std", ";"};

Code with_std(const Code& file) {
    std::vector<Code> items = items_of(file);
    std::erase(items, using_directive);
    const Code code = flattened(items);
    Code qualified;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (is_bare_std_name(code, at)) qualified.insert(qualified.end(), {"std", "::"});
        qualified.push_back(code[at]);
    }
    return qualified;
}

Code without_std(const Code& file) {
    std::vector<Code> items = items_of(file);
    std::erase_if(items, [](const Code& item) { return item.front() == "using" && item.at(1) == "std"; });
    const auto is_directive = [](const Code& item) { return item.front().starts_with('#'); };
    const auto first_code = std::ranges::find_if_not(items, is_directive);
    items.insert(first_code, using_directive);
    Code bare;
    for (const std::string& token : flattened(items)) {
        if (token == "::" && bare.back() == "std") {
            bare.pop_back();
        } else {
            bare.push_back(token);
        }
    }
    return bare;
}

Code with_type_replaced(const Code& code, const Code& type, const std::string& alias) {
    Code replaced;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const std::size_t end = at + type.size();
        const bool is_use = end < code.size() && slice(code, at, end) == type && code[end] != "main" &&
                            (at == 0 || !is_among(code[at - 1], "unsigned long short ::"));
        replaced.push_back(is_use ? alias : code[at]);
        if (is_use) at = end - 1;
    }
    return replaced;
}

/// The alias is declared just before its first use, if there is one.
void add_alias(Source& source, const Code& type, Chance& chance) {
    const std::string alias = chance.fresh_name() + "_t";
    std::vector<Code> items = items_of(with_type_replaced(source.code, type, alias));
    const auto first_use =
        std::ranges::find_if(items, [&](const Code& item) { return has_any(item, alias); });
    if (first_use == items.end()) return;
    const bool is_typedef = source.is_c || chance.percent(50);
    items.insert(first_use, is_typedef ? chained({{"typedef"}, type, {alias, ";"}})
                                       : chained({{"using", alias, "="}, type, {";"}}));
    source.code = flattened(items);
}

}  // namespace

void respell(Source& source, Chance& chance) {
    if (!source.is_c) {
        const std::vector<Code> items = items_of(source.code);
        const bool has_directive = std::ranges::find(items, using_directive) != items.end();
        source.code = has_directive || chance.percent(25) ? with_std(source.code) : without_std(source.code);
        for (const std::string type : {"pair<int, int>", "pair<Path, bool>", "vector<int>"}) {
            if (!chance.percent(80)) continue;
            add_alias(source, code_of("std::" + type), chance);
            add_alias(source, code_of(type), chance);
        }
    }
    for (const std::string type : {"int", "char", "float", "double", "size_t"}) {
        if (chance.percent(source.is_c ? 70 : 35)) add_alias(source, {type}, chance);
    }
}

}  // namespace disguise
