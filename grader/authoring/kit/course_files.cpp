#include "authoring/kit/course_files.h"

#include <algorithm>

#include "authoring/kit/gather.h"
#include "authoring/kit/scheme.h"
#include "course/secrets.h"
#include "intake/entries/compiled.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

void refuse_link_to_secret(const fs::path& file, const Assignment& assignment) {
    if (!is_secret(file, assignment)) return;
    throw InputError(
        "the kit would give away {}, through the link {}; if students may have it, put a copy there instead",
        fs::weakly_canonical(file).string(), path_in_course(file, assignment).string());
}

std::vector<fs::path> tests_files_not_among(const std::vector<fs::path>& taken,
                                            const Assignment& assignment) {
    std::vector<fs::path> paths;
    for (const fs::path& file : files_through_links(assignment.tests_folder())) {
        const fs::path path = path_in_course(file, assignment);
        if (!contains(taken, path) && !is_litter(path.string()) && !is_secret(file, assignment))
            paths.push_back(path);
    }
    return paths;
}

std::vector<std::string> criteria_not_in(const Assignment& kept, const Assignment& whole) {
    std::vector<std::string> ids;
    for (const Question* question : whole.questions()) {
        const Question* in_kit = kept.question(question->id);
        for (const Criterion& criterion : question->criteria) {
            if (in_kit == nullptr || std::ranges::count(in_kit->criteria, criterion.id, &Criterion::id) == 0)
                ids.push_back(question->id + "." + criterion.id);
        }
    }
    return ids;
}

}  // namespace

void add_starter(StudentsKit& kit, const Assignment& assignment) {
    for (const fs::path& file : starter_files(assignment)) {
        const std::string name = file.lexically_relative(assignment.starter_folder());
        PackedFile packed = packed_as(file, path_in_course(file, assignment));
        if (is_compiled(name, packed.bytes) && !is_given_by_name(name, assignment)) {
            kit.compiled.emplace_back(packed.path);
            continue;
        }
        // One file, such as a header, may be kept once for the starter and the solution.
        const bool is_shared =
            fs::is_symlink(file) &&
            fs::canonical(file) == fs::weakly_canonical(assignment.solution_folder() / name);
        if (!is_shared) refuse_link_to_secret(file, assignment);
        kit.taken.emplace_back(packed.path);
        add_file(kit.files, std::move(packed));
    }
}

void add_needed_files(StudentsKit& kit, const KitNeeds& needs, const Assignment& assignment) {
    std::map<fs::path, PackedFile> by_path;
    for (const auto& [file, included_by, text] : needs.files) {
        const fs::path path = path_in_course(file, assignment);
        if (!included_by.empty() && is_secret(file, assignment))
            throw InputError("{} includes {}, which students may not have; move it to visible/",
                             included_by.filename().string(), path.string());
        refuse_link_to_secret(file, assignment);
        PackedFile& packed = by_path.try_emplace(path, packed_as(file, path)).first->second;
        if (text) packed.bytes = *text;
    }
    for (const auto& [path, file] : by_path) {
        if (contains(kit.taken, path)) continue;
        kit.taken.push_back(path);
        add_file(kit.files, file);
    }
    for (const auto& [path, text] : needs.made) add_file(kit.files, {path, text});
}

void note_what_is_left_out(StudentsKit& kit, const Assignment& kept, const Assignment& whole) {
    kit.unread = tests_files_not_among(kit.taken, whole);
    kit.hidden_criteria = criteria_not_in(kept, whole);
}

}  // namespace grader
