#pragma once

#include <functional>
#include <string>

#include "cohort/import/downloads/download.h"

namespace grader {

/// What stands before the student's id in the names of a class's repositories.
struct FolderPrefix {
    std::string text;  ///< In lower case, such as "cs101-lists-". Empty if the names are the ids.
    /// Only one folder shows it, so it may hold the start of an id that the roster lacks, as in mary-ann.
    bool is_in_doubt = false;
};

/// The download may say, or else the roster shows it through `is_known`. Throws InputError if the roster fits
/// two readings equally well.
FolderPrefix prefix_of_folders(const Download& download, const std::string& assignment,
                               const std::function<bool(const std::string&)>& is_known);

}  // namespace grader
