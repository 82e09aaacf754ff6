#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/location.h"

namespace grader {

/// The student's files, numbered and coloured, with remarks under the lines that they are about.
class Listings {
public:
    /// Adds a part's files. A file of the same name and text as an earlier one is shown once.
    void start_part(const std::map<std::string, std::string>& sources);

    /// `tone` is "bad", "warn" or "quiet". Returns the link to that line of the current part, or nothing if
    /// it is not listed.
    std::string annotate(const Location& place, const std::string& tone, const std::string& remark);

    std::string html() const;

private:
    struct Remark {
        std::string tone;
        std::string text;

        bool operator==(const Remark&) const = default;
    };

    struct File {
        std::string name;
        std::string text;
        std::map<int, std::vector<Remark>> remarks;
    };

    std::string lines_html(std::size_t index) const;

    std::vector<File> files_;
    std::map<std::string, std::size_t> current_;
};

}  // namespace grader
