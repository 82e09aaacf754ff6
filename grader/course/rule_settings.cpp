#include "course/rule_settings.h"

#include <fmt/format.h>

#include <map>

#include "model/names.h"
#include "support/text.h"

namespace grader {
namespace {

Effect read_effect(const Table& table, const std::string& key) {
    const std::string name = table.text(key);
    if (const auto effect = effect_named(name)) return *effect;
    table.refuse(key, fmt::format(R"('{}' is no effect; write "zero", "review", "note" or "off")", name));
}

/// What the table leaves out stays as it was.
void read_options(const Table& options, RuleSetting& setting) {
#define GRADER_RULE_KEYS(name, function, Subject, ...) {name, {"effect", __VA_ARGS__}},
    static const std::map<std::string, std::vector<std::string>> keys = {GRADER_RULES(GRADER_RULE_KEYS)};
    options.allow_only(keys.at(setting.rule));

    if (options.has("effect") || setting.effect == Effect::off)
        setting.effect = read_effect(options, "effect");
    if (options.has("allow")) setting.allow = options.texts("allow");
    if (options.has("functions")) setting.functions = options.texts("functions");
    if (options.has("types")) setting.types = options.texts("types");
    if (options.has("headers")) setting.headers = options.texts("headers");
    setting.recursion = options.flag("recursion", setting.recursion);
    for (const std::string& kind : setting.allow) {
        if (contains(loop_kinds, kind)) continue;
        options.refuse("allow", fmt::format("'{}' is no kind of loop; the kinds are {}", kind,
                                            listed({loop_kinds.begin(), loop_kinds.end()})));
    }
}

}  // namespace

std::vector<RuleSetting> read_rule_settings(const Table& rules, std::vector<RuleSetting> inherited) {
    rules.allow_only({rule_names.begin(), rule_names.end()});
    if (inherited.empty()) {
        for (const std::string_view name : rule_names) inherited.push_back({.rule = std::string(name)});
    }
    for (RuleSetting& setting : inherited) {
        if (rules.is_table(setting.rule)) {
            read_options(rules.table(setting.rule), setting);
        } else if (rules.has(setting.rule)) {
            setting.effect = read_effect(rules, setting.rule);
        }
    }
    return inherited;
}

}  // namespace grader
