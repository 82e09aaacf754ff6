#pragma once

#include <string>
#include <vector>

#include "model/result.h"
#include "support/files.h"

namespace grader {

/// What a format needs besides the result.
struct ReportStyle {
    bool colour = false;
    /// The submission's folder as the user named it, for formats whose paths a program will open.
    /// Empty for the current folder, and for an archive.
    fs::path folder;
    /// The room on a screen that will show only the report's end. No rows means that all of it can be read.
    std::size_t screen_rows = 0;
    std::size_t screen_columns = 80;
    std::string
        trace_command;  ///< That steps through a failing test of this work, if the reader can type one.
};

/// Each format is a function of this type, in the file of its name. The result has been through for_audience.
using WriteReport = std::string(const Result& result, const ReportStyle& style);

WriteReport text_report;
WriteReport json_report;
WriteReport github_report;
WriteReport junit_report;
WriteReport codequality_report;
WriteReport gradescope_report;
WriteReport classroom50_report;
WriteReport markdown_report;

/// Work that holds nothing to mark.
struct RefusedWork {
    std::string assignment;
    Marks out_of;
    std::string cause;
};

/// A platform that keeps scores must tell such work, which scores 0, from a broken course, which scores
/// nothing.
using WriteRefusal = std::string(const RefusedWork& work);

WriteRefusal gradescope_refusal;
WriteRefusal classroom50_refusal;
WriteRefusal markdown_refusal;

struct Format {
    std::string name;
    WriteReport* write;
    WriteRefusal* refuse = nullptr;
};

/// A table of the marks, with the notes, in Markdown.
std::string markdown_summary(const Result& result);

std::vector<std::string> format_names();
/// Throws InputError for a name that is not one of those.
const Format& format_named(const std::string& name);

/// Where one of the submission's files really is, as seen from the current folder.
std::string path_of(const std::string& file, const Result& result, const ReportStyle& style);

}  // namespace grader
