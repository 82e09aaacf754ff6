#include "explain/catalogue.h"

#include <algorithm>

#include "course/table.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

/// With each @term or @term(word) written out, and on one line, since Clang stops reading at a line's end.
std::string with_terms(std::string pattern, const Table& terms) {
    for (std::size_t at = pattern.find('@'); at != std::string::npos; at = pattern.find('@', at)) {
        std::size_t end = at + 1;
        while (end < pattern.size() && is_name_byte(pattern[end])) ++end;
        std::string meaning = terms.text(pattern.substr(at + 1, end - at - 1));
        if (meaning.find('%') != std::string::npos) {
            const std::size_t close = pattern.find(')', end);
            meaning = replaced(meaning, "%", pattern.substr(end + 1, close - end - 1));
            end = close + 1;
        }
        pattern.replace(at, end - at, meaning);
    }
    return trimmed(replaced(pattern, "\n", " "));
}

std::map<std::string, std::string> texts_by_key(const Table& table) {
    std::map<std::string, std::string> texts;
    for (const std::string& key : table.keys()) texts[key] = table.text(key);
    return texts;
}

CatalogueEntry entry_from(const std::string& id, const Table& table, const Table& terms) {
    table.allow_only({"diagnostic", "pattern", "when", "unless", "same", "fallback", "clue_to", "cause_of",
                      "at_crash", "at", "problem", "remedy", "remedy_in_c", "example", "innocent"});
    return {.id = id,
            .diagnostics = table.texts("diagnostic"),
            .pattern = with_terms(table.text("pattern", ""), terms),
            .when = texts_by_key(table.table("when")),
            .unless = texts_by_key(table.table("unless")),
            .same = table.texts("same"),
            .is_fallback = table.flag("fallback", false),
            .clue_to = table.texts("clue_to"),
            .cause_of = table.texts("cause_of"),
            .at_crash = table.texts("at_crash"),
            .at = table.text("at", "here"),
            .problem = table.text("problem"),
            .remedy = table.text("remedy"),
            .remedy_in_c = table.text("remedy_in_c", ""),
            .example = table.text("example"),
            .innocent = table.text("innocent", "")};
}

}  // namespace

bool CatalogueEntry::is_keyed_by(const Sighting& sighting) const {
    return sighting.key == id || contains(diagnostics, sighting.key);
}

std::vector<CatalogueEntry> read_catalogue(const fs::path& folder) {
    const Table terms = Table::read(folder / "terms.toml");
    std::vector<CatalogueEntry> entries;
    for (const std::string& topic : Table::read(folder / "topics.toml").texts("precedence")) {
        const Table top = Table::read(folder / (topic + ".toml"));
        std::vector<std::string> ids = top.keys();
        std::ranges::sort(ids, {}, [&](const std::string& id) { return top.line(id); });
        for (const std::string& id : ids) entries.push_back(entry_from(id, top.table(id), terms));
    }
    std::ranges::stable_sort(entries, {}, &CatalogueEntry::is_fallback);
    return entries;
}

const std::vector<CatalogueEntry>& catalogue() {
    try {
        static const std::vector<CatalogueEntry> entries = read_catalogue(share_folder() / "explanations");
        return entries;
    } catch (const InputError& damage) {
        throw Fault("the catalogue of explanations is damaged; build or install the grader again: {}",
                    damage.what());
    }
}

ClueSearch clue_search() {
    ClueSearch search;
    for (const CatalogueEntry& entry : catalogue()) {
        if (!entry.pattern.empty()) search.patterns[entry.id] = entry.pattern;
        if (!entry.is_about_errors())
            std::ranges::copy(entry.diagnostics, std::back_inserter(search.warnings));
    }
    return search;
}

}  // namespace grader
