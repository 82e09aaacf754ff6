#pragma once

#include <map>
#include <optional>
#include <set>

#include "toolchain/tidy_checks.h"

namespace grader {

/// A digest that changes when clang-tidy or its guard does. Throws Fault if either is missing.
std::string tidy_stamp();

/// Something that clang-tidy said of one of the files.
struct TidyMessage {
    std::string check;
    std::string text;
    std::string file;
    std::size_t offset = 0;
    std::string advice;  ///< The edit that it suggests, if that is short, or else its first note.
};

struct TidyOutcome {
    std::vector<TidyMessage> findings;
    std::optional<TidyMessage> error;  ///< The compiler's first. It has no file if it is in none of them.
    std::set<std::string> files_read;
    std::set<std::string> read_in_part;  ///< The preprocessor left some of their code out.
    std::set<std::string> with_templates;
    std::string gave_up;  ///< Why it did not finish: a limit, or a crash.
    Exit exit;
};

/// A scratch folder in which a confined clang-tidy reads some files. Nothing in them can silence it.
class TidyBench {
public:
    /// `files` are texts by their relative paths.
    TidyBench(const Toolchain& tools, Isolation isolation, Budget budget,
              std::map<std::string, std::string> files);

    /// Where the files lie. It is directly within the scratch folder.
    const fs::path& folder() const { return folder_; }

    /// Checks one file and what it includes. Wrong code is a value; a broken clang-tidy is a Fault.
    TidyOutcome check(const std::string& file, const TidySelection& selection, const Words& flags,
                      std::vector<fs::path> also_readable = {}) const;

private:
    TidyOutcome read_report(const std::string& yaml) const;

    const Toolchain& tools_;
    Isolation isolation_;
    Budget budget_;
    std::map<std::string, std::string> files_;
    ScratchFolder scratch_;
    fs::path folder_ = scratch_.path() / "student";
    fs::path output_ = scratch_.path() / "output";
};

/// Throws Fault unless clang-tidy, confined, finds a known fault that the code tries to hide.
void check_tidy_works(const Toolchain& tools, const Isolation& isolation);

}  // namespace grader
