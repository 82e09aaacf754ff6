#pragma once

#include <map>
#include <string>
#include <vector>

#include "cohort/import/downloads/item.h"

namespace grader {

/// One of the things that make up an attempt.
struct UploadedItem {
    Item item;
    std::string
        name;  ///< A file's name as the student gave it; for a folder, any folder to put its files in.
};

/// What a student handed in at one time.
struct UploadAttempt {
    std::vector<UploadedItem> pieces;
    std::string handed_in;  ///< As Moment::text, if the platform says.
    /// A digest of the platform's text box, which is not marked. Empty unless that may hold some of the work.
    std::string typed_work;

    /// Throws Unreadable.
    std::vector<Entry> entries() const;
    /// Of all that it holds but litter.
    std::string digest() const;
};

/// One student's share of a download.
struct Upload {
    std::string name;
    std::string email;
    std::vector<UploadAttempt> attempts;  ///< The earliest first.
    bool is_checkout = false;             ///< Its one piece is a git checkout, with a history.
    bool flagged_late = false;            ///< The platform says so, without a time.
    std::string feedback_prefix;  ///< What the platform expects before the name of a file that goes back.
    std::string
        attachment;     ///< Canvas's number for the first file, which is the same in an anonymous download.
    std::string doubt;  ///< Why a person must say whose work this is.
};

struct Download {
    std::string platform;                   ///< "folders", or a platform's name in lower case.
    std::map<std::string, Upload> uploads;  ///< By the platform's id for the student.
    std::vector<std::string> strays;        ///< What belongs to nobody.
    bool anonymous = false;                 ///< Its ids are made up.
    bool has_recorded_pushes = false;  ///< In most of its checkouts, the platform has noted when work came.
};

/// Recognises a class's work by its names. `results` is passed over if it lies within. Throws InputError.
Download read_download(const fs::path& path, const fs::path& results = {});

/// The same where there is no assignment: a lone C or C++ file is also a student's work, and there may be
/// none.
Download read_class_of_code(const fs::path& path);

}  // namespace grader
