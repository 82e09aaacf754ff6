#include <clang/Lex/HeaderSearch.h>
#include <llvm/Support/Path.h>

#include "analysis/rules/rules.h"

namespace grader {
namespace {

/// The files that `#include <header>` could mean.
std::vector<clang::FileEntryRef> system_headers_named(llvm::StringRef header,
                                                      const clang::HeaderSearch& search) {
    std::vector<clang::FileEntryRef> files;
    for (auto folder = search.system_dir_begin(); folder != search.system_dir_end(); ++folder) {
        if (!folder->isSystemHeaderDirectory()) continue;
        const std::string path = (folder->getName() + "/" + header).str();
        if (const auto file = search.getFileMgr().getOptionalFileRef(path)) files.push_back(*file);
    }
    return files;
}

/// A system header is known by its file, so another path to it counts, and a student's namesake does not.
/// Any other header is known by the end of its path.
bool includes_header(const Inclusion& inclusion, const std::string& header) {
    const auto system_headers = system_headers_named(header, *inclusion.search);
    if (!system_headers.empty()) return llvm::is_contained(system_headers, inclusion.file);
    llvm::SmallString<256> path(inclusion.file.getName());
    llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
    return path == header || path.ends_with("/" + header);
}

}  // namespace

Breaches no_includes(const Inclusion& inclusion, const RuleSetting& setting, const Unit& unit) {
    if (!unit.graph.student().holds(inclusion.where)) return {};
    for (const std::string& listed : setting.headers) {
        const std::string header = header_name(listed);
        if (!includes_header(inclusion, header)) continue;
        const std::string shown =
            inclusion.is_angled ? "<" + inclusion.name + ">" : '"' + inclusion.name + '"';
        return {{inclusion.where, "#include of " + shown,
                 "remove this line: you are asked to do without the header " + header}};
    }
    return {};
}

}  // namespace grader
