#pragma once

#include "cohort/store/results_folder.h"
#include "similarity/work.h"

namespace grader {

bool is_results_folder(const fs::path& path);

/// The work in a results folder, a plain folder or a platform's download. Throws InputError.
Corpus read_corpus(const fs::path& path, const Say& say);

/// Adds work of any of those forms, or the files of one solution, to be compared with the class alone.
void add_earlier(Corpus& corpus, const fs::path& path, const Say& say);

/// Adds the code and the Markdown in a folder, or one such file, to what counts for nothing.
void add_starter(Corpus& corpus, const fs::path& path);

}  // namespace grader
