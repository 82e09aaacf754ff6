// GitLab's Code Quality report.

#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "report/formats.h"
#include "report/problems.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// GitLab takes only paths within the repository. Where the current folder is no guide to that, the
/// submission is taken to be the repository.
std::string repository_path(const std::string& file, const Result& result, const ReportStyle& style) {
    fs::path path = path_of(file, result, style);
    if (path.is_absolute()) path = path.lexically_relative(fs::current_path());
    return path.empty() || *path.begin() == ".." ? path_of(file, result, {}) : path.string();
}

}  // namespace

std::string codequality_report(const Result& result, const ReportStyle& style) {
    constexpr std::array severities = {"critical", "minor", "info"};
    auto entries = nlohmann::ordered_json::array();
    std::map<std::string, int> repeats;
    for (const Problem& problem : problems_in(result)) {
        const std::string& file =
            problem.where.file.empty() ? result.questions().front()->file : problem.where.file;
        const std::string path = repository_path(file, result, style);
        // Without the line's number, so that an edit above it does not make an old problem look new.
        Hash identity;
        identity.add(path).add(problem.check).add(problem.title).add(trimmed(problem.where.source_line));
        const int repeat = repeats[identity.hex()]++;
        entries.push_back({{"description", problem.title + ": " + clipped(problem.message, 4000)},
                           {"check_name", problem.check},
                           {"fingerprint", identity.add(std::to_string(repeat)).hex()},
                           {"severity", severities.at(static_cast<std::size_t>(problem.gravity))},
                           {"location", {{"path", path}, {"lines", {{"begin", problem.where.line}}}}}});
    }
    return entries.dump(2) + "\n";
}

}  // namespace grader
