#include "explain/watching/watched_test.h"

#include "support/text.h"

namespace grader {

std::string WatchedTest::code_on(const std::string& file, int line) const {
    if (!sources.contains(file)) return "";
    const std::vector<std::string> lines = lines_of(sources.at(file));
    return line >= 1 && line <= std::ssize(lines) ? lines[line - 1] : "";
}

std::string WatchedTest::code_at(int site) const {
    return code_on(watched.sites[site].file, watched.sites[site].line);
}

std::optional<Explanation> WatchedTest::at(int site, const char* id, std::string problem,
                                           std::string remedy) const {
    if (code_at(site).empty()) return std::nullopt;
    return Explanation{.id = std::string("run-") + id,
                       .where = {watched.sites[site].file, watched.sites[site].line},
                       .problem = std::move(problem),
                       .remedy = std::move(remedy)};
}

}  // namespace grader
