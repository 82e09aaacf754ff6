#include "cohort/import/downloads/download.h"
#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"
#include "intake/packing.h"
#include "support/encoding/encoding.h"
#include "support/litter.h"

namespace grader {
namespace {

/// One for each line, which is its path. Gradescope's list of students comes with any of its folders.
std::vector<Packed> files_named_in(const std::string& text) {
    std::vector<Packed> files;
    for (const std::string& path : lines_of(text)) {
        if (*path.c_str() != '\0') files.push_back({path, "Name: Ann (ann)\n"});
    }
    if (text.starts_with("submission_1")) {
        files.push_back({"submission_metadata.yml",
                         "submission_1:\n  :submitters:\n  - :sid: s1\n    :name: " + text.substr(12)});
    }
    return files;
}

/// Whether some student has the file or folder at the top of `path`, or it is listed as nobody's.
bool is_accounted_for(const std::string& path, const Download& download) {
    const auto is_step = [&](const std::string& name) {
        return ("/" + printable_line(path) + "/").find("/" + printable_line(name) + "/") != std::string::npos;
    };
    for (const auto& [id, upload] : download.uploads) {
        for (const UploadAttempt& attempt : upload.attempts) {
            for (const UploadedItem& piece : attempt.pieces) {
                if (is_step(piece.item.name())) return true;
            }
        }
    }
    return std::ranges::any_of(download.strays, is_step);
}

}  // namespace

void check_downloads(std::string_view input) {
    const std::string text = spelled_out(input, {"\n",
                                                 "/",
                                                 "_",
                                                 "ann",
                                                 "Bob Li",
                                                 "12",
                                                 "345",
                                                 "a.h",
                                                 "/a.h\n",
                                                 ".zip",
                                                 ".txt",
                                                 "_assignsubmission_",
                                                 "Ann_12_assignsubmission_file",
                                                 "cw_ann",
                                                 "_attempt_2031-03-09-17-00-00",
                                                 "_LATE",
                                                 "anon",
                                                 "ann_12_345_",
                                                 "submission_1",
                                                 "\x95\\",
                                                 "\x82",
                                                 "\x1b",
                                                 "\\"});
    const std::vector<Packed> files = files_named_in(text);
    const fs::path zip = file_holding("class.zip", flagged_as_utf8(packed(".zip", files)));
    const auto download = unless_refused([&] { return read_download(zip, zip.parent_path() / "marks"); });
    if (!download) return;
    for (const auto& [id, upload] : download->uploads) {
        require(!id.empty() && !upload.attempts.empty(), "each student has an id and an attempt", text);
        for (const std::string& shown : {id, upload.name, upload.feedback_prefix})
            require(printable_line(shown) == shown, "names are safe to print", text);
    }
    for (const Packed& file : files) {
        const std::string path = plain_path(decoded_path(file.path.c_str(), NameEncoding::cp437));
        if (!path.ends_with("a.h") || is_litter_or_built(path)) continue;
        require(is_accounted_for(path, *download), "no source file is lost", text);
    }
}

}  // namespace grader
