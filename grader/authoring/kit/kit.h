#pragma once

#include <string>
#include <vector>

#include "authoring/kit/bundle.h"
#include "model/assignment.h"
#include "support/files.h"
#include "support/zip.h"

// What `grader kit` hands out or uploads. A kit is made whole in memory and checked before any of it is
// written. A fault in the course or the options is an InputError.

namespace grader {

using Kit = std::vector<PackedFile>;

struct KitOptions {
    BundleSource bundle;
    std::string dates;  ///< Markdown to put under the handout's title.
};

/// Files that students may read, and for their author to check, what they have of the course, by paths within
/// that.
struct StudentsKit {
    Kit files;
    std::vector<fs::path> taken;
    std::vector<fs::path> unread;    ///< Left out, since no visible test reads them. None is in hidden/.
    std::vector<fs::path> compiled;  ///< Left out of the starter.
    std::vector<std::string> hidden_criteria;  ///< Left out of the scheme, since they have no visible test.
    std::vector<std::string> remarks;          ///< Sentences on what else students can read.
};

/// It holds no solution and no hidden test.
StudentsKit students_kit(const Assignment& assignment, const KitOptions& options);

/// The folder of Classroom 50's autograder. It is public, so it has no more of the course than students do.
StudentsKit classroom50_kit(const Assignment& assignment, const KitOptions& options);

/// The files of Gradescope's upload zip, solution and hidden tests among them.
Kit gradescope_kit(const Assignment& assignment, const KitOptions& options);

/// Writes a kit into a folder that is new, empty or an empty Git repository. It overwrites nothing.
void write_kit_folder(const Kit& kit, const fs::path& folder);

/// Writes a kit as a zip. It replaces only an earlier zip.
void write_kit_zip(const Kit& kit, const fs::path& file);

}  // namespace grader
