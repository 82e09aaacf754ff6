#include "analysis/tidy/options.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <utility>

namespace grader {
namespace {

using Words = std::vector<std::string>;

Words split_at(llvm::StringRef text, llvm::StringRef separator) {
    Words words;
    for (const llvm::StringRef word : llvm::split(text, separator)) {
        if (!word.trim().empty()) words.push_back(word.trim().str());
    }
    return words;
}

/// "subject: one, two", or only "one, two".
struct Clause {
    std::string subject;
    Words items;
};

std::vector<Clause> clauses_of(llvm::StringRef option) {
    std::vector<Clause> clauses;
    for (const llvm::StringRef clause : split_at(option, ";")) {
        // The colon that ends a subject is not one of the pair in a qualified name.
        std::size_t colon = clause.find(':');
        while (clause.substr(colon).starts_with("::")) colon = clause.find(':', colon + 2);
        if (colon == llvm::StringRef::npos) {
            clauses.push_back({"", split_at(clause, ",")});
        } else {
            clauses.push_back(
                {clause.take_front(colon).trim().str(), split_at(clause.substr(colon + 1), ",")});
        }
    }
    return clauses;
}

Words items_for(const std::string& question, llvm::StringRef option) {
    Words items;
    for (const Clause& clause : clauses_of(option)) {
        if (clause.subject.empty() || clause.subject == question) llvm::append_range(items, clause.items);
    }
    return items;
}

RuleSetting setting_for(const std::string& question, const std::string& rule, const TidyOptions& options) {
    const Words chosen = items_for("", options.applies_to);
    return {.rule = rule,
            .effect = chosen.empty() || llvm::is_contained(chosen, question) ? Effect::zero : Effect::off,
            .allow = items_for(question, options.allow),
            .functions = items_for(question, options.functions),
            .recursion = llvm::is_contained(items_for("", options.recursion), question),
            .types = items_for(question, options.types),
            .headers = items_for(question, options.headers)};
}

std::vector<RuleSetting> settings_for(const std::string& question, const std::string& rule,
                                      const TidyOptions& options) {
    std::vector<RuleSetting> settings = {setting_for(question, rule, options)};
    if (rule != "disguised-loop") return settings;
    settings.push_back({.rule = "no-loops", .allow = std::exchange(settings.front().allow, {})});
    if (options.for_each_applies_to) {
        settings.push_back(
            setting_for(question, "no-for-each", {.applies_to = *options.for_each_applies_to}));
    }
    return settings;
}

std::vector<QuestionRules> questions_in(llvm::StringRef option) {
    std::vector<QuestionRules> questions;
    const auto add = [&](llvm::StringRef subject, const Words& builds_on) {
        const auto [function, file] = subject.split(" in ");
        const std::string name = function.trim().str();
        questions.push_back(
            {.id = name, .function = name, .file = file.trim().str(), .builds_on = builds_on});
    };
    for (const Clause& clause : clauses_of(option)) {
        if (clause.subject.empty()) {
            for (const auto& item : clause.items) add(item, {});
        } else {
            add(clause.subject, clause.items);
        }
    }
    return questions;
}

}  // namespace

AnalysisRequest request_for(const std::string& rule, const TidyOptions& options) {
    AnalysisRequest request{.given_files = items_for("", options.given_files),
                            .questions = questions_in(options.questions),
                            .rules = settings_for("", rule, options)};
    for (auto& question : request.questions) question.rules = settings_for(question.id, rule, options);
    return request;
}

std::vector<std::string> mistakes_in(const TidyOptions& options) {
    Words known;
    Words named = items_for("", options.applies_to + ";" + options.recursion);
    for (const auto& question : questions_in(options.questions)) {
        known.push_back(question.id);
        llvm::append_range(named, question.builds_on);
    }
    for (const Clause& clause :
         clauses_of(options.allow + ";" + options.functions + ";" + options.types + ";" + options.headers)) {
        if (!clause.subject.empty()) named.push_back(clause.subject);
    }
    std::vector<std::string> mistakes;
    for (const auto& name : named) {
        if (!llvm::is_contained(known, name)) mistakes.push_back("'" + name + "' is not listed in Questions");
    }
    for (const Clause& clause : clauses_of(options.allow)) {
        for (const auto& kind : clause.items) {
            if (llvm::is_contained(loop_kinds, kind)) continue;
            mistakes.push_back("'" + kind + "' is no kind of loop; use for, range-for, while or do");
        }
    }
    return mistakes;
}

}  // namespace grader
