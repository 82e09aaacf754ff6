#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "names.h"
#include "statements.h"
#include "steps.h"

namespace disguise {
namespace {

/// What a simple statement may do, judged by the names in it.
struct Effects {
    std::set<std::string> named;
    std::set<std::string> changed;
    bool has_unknown_call = false;
};

Effects effects_of(const Code& statement, bool is_c) {
    constexpr std::string_view changes = "= += -= *= /= ++ --";
    constexpr std::string_view pure_functions =
        "back begin bestProfit distance end find front howManyWaysToMake isalpha legal_moves make_pair max "
        "max_element min min_element moves next return size sizeof strlen tolower toupper";
    Effects effects;
    int change_count = 0;
    for (std::size_t at = 0; at + 1 < statement.size(); ++at) {
        if (is_among(statement[at], changes)) ++change_count;
        if (is_word(statement[at]) && statement[at + 1] == "(" && !is_among(statement[at], pure_functions))
            effects.has_unknown_call = true;
    }
    const bool changes_only_its_left =
        change_count == 1 && !effects.has_unknown_call && find_outer(statement, ",") == statement.size();
    const std::size_t read_from = changes_only_its_left ? find_outer(statement, "= += -=") : statement.size();
    for (std::size_t at = 0; at + 1 < statement.size(); ++at) {
        const bool is_type = is_word(statement[at + 1]) && !is_among(statement[at + 1], "and or");
        if (is_type || !is_own_name(statement, at, is_c)) continue;
        effects.named.insert(statement[at]);
        if (at < read_from) effects.changed.insert(statement[at]);
    }
    return effects;
}

bool disturbs(const Effects& one, const Effects& other) {
    return std::ranges::any_of(one.changed,
                               [&](const std::string& name) { return other.named.contains(name); });
}

bool are_independent(const Code& first, const Code& second, bool is_c) {
    constexpr std::string_view fixed = "{ break continue do for if return struct switch throw using while";
    if (is_among(first.front(), fixed) || is_among(second.front(), fixed)) return false;
    const Effects one = effects_of(first, is_c);
    const Effects other = effects_of(second, is_c);
    return !(one.has_unknown_call && other.has_unknown_call) && !disturbs(one, other) &&
           !disturbs(other, one);
}

/// The functions go last, in a new order, after a declaration of each that is now used before it is defined.
Code with_functions_shuffled(const Code& file, Chance& chance) {
    std::vector<Code> others;
    std::vector<Code> functions;
    for (const Code& item : items_of(file))
        (function_name(item).empty() ? others : functions).push_back(item);
    const std::vector<Code> old_order = functions;
    while (functions.size() > 1 && functions == old_order) chance.shuffle(functions);

    Code defined;
    for (const Code& function : functions) {
        const Code declaration = chained({slice(function, 0, find_outer(function, "{")), {";"}});
        if (has_any(defined, function_name(function)) &&
            std::ranges::find(others, declaration) == others.end())
            others.push_back(declaration);
        defined = chained({defined, function});
    }
    return chained({flattened(others), defined});
}

}  // namespace

void reorder(Source& source, Chance& chance) {
    source.code =
        with_blocks_edited(with_functions_shuffled(source.code, chance), [&](std::vector<Code>& block) {
            for (std::size_t at = 1; at < block.size(); ++at) {
                if (!are_independent(block[at - 1], block[at], source.is_c) || !chance.percent(75)) continue;
                std::swap(block[at - 1], block[at]);
                ++at;
            }
        });
}

}  // namespace disguise
