#pragma once

#include <gmock/gmock.h>

#include "authoring/new/scaffold.h"
#include "course/course.h"
#include "kinds/table.h"
#include "sandbox/process.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

/// A course that holds what `grader new week_1` writes.
class NewCourse : public testing::Test {
protected:
    NewCourse() { write_new_assignment(root(), "week_1"); }

    const fs::path& root() const { return scratch_.path(); }
    Assignment assignment() const { return load_assignment(load_course(root()), "week_1"); }

    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        const std::string text = read_file(root() / file);
        ASSERT_THAT(text, testing::HasSubstr(from));
        write_file(root() / file, replaced(text, from, to));
    }

    /// Runs the real program in the course.
    Finished run_grader(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), BINARY_DIR "/bin/grader");
        return run({.command = arguments,
                    .environment = {"XDG_CACHE_HOME=" BINARY_DIR "/test-cache"},
                    .folder = root()},
                   ample_budget);
    }

private:
    ScratchFolder scratch_;
};

/// Matches a callable that throws InputError with this in its message.
inline auto is_refused_with(const std::string& text) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(text));
}

}  // namespace grader
