#pragma once

#include "intake/choice.h"

namespace grader {

/// Tells which of the files that are asked for a source that was not marked may have been meant as.
class Replacements {
public:
    Replacements(const Assignment& assignment, const Submission& submission);

    /// Their keys. `defines` names the functions of the source.
    std::vector<std::string> files_for(std::string_view name, const Reading& reading,
                                       const std::vector<std::string>& defines) const;

private:
    struct AskedFile {
        std::string key;
        FileName name;
        std::vector<std::string> functions;  ///< Those that the starter or the solution defines in it.
        bool is_program = false;             ///< It is where `main` belongs.
        bool is_written = false;             ///< It was handed in, and is not blank or a stub.
    };

    bool may_be_program(const AskedFile& file, std::string_view name) const;

    std::vector<AskedFile> files_;
};

}  // namespace grader
