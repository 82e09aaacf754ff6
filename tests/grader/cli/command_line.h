#pragma once

#include <gmock/gmock.h>

#include <cstdlib>

#include "model/json.h"
#include "sandbox/process.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

using testing::HasSubstr;
using testing::Not;

/// Runs the built grader on a copy of the plain submission.
class CommandLine : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    CommandLine() {
        fs::copy(SOURCE_DIR "/tests/grader/pipeline/plain_submission", work_);
        fs::create_directory(temporary_);
    }

    /// The text differs from every earlier run's, so that no observation is found in the cache.
    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        write_atomically(work_ / file, replaced(read_file(work_ / file), from, to) + "// " +
                                           scratch_.path().string() + "\n");
    }

    Launch launch(const Words& arguments) const {
        Launch made{.command = program_, .environment = environment_, .folder = work_};
        made.command.insert(made.command.end(), arguments.begin(), arguments.end());
        if (!contains(Words{"export", "history", "merge", "review"}, arguments.front()))
            made.command.insert(made.command.end(), {"--course", SOURCE_DIR});
        made.environment.push_back("TMPDIR=" + temporary_.string());
        if (const char* cache = std::getenv("XDG_CACHE_HOME"))
            made.environment.push_back(fmt::format("XDG_CACHE_HOME={}", cache));
        return made;
    }

    Finished grader(const Words& arguments) const { return run(launch(arguments), ample_budget); }

    ScratchFolder scratch_;
    fs::path work_ = scratch_.path() / "work";
    fs::path temporary_ = scratch_.path() / "tmp";
    Words program_ = {BINARY_DIR "/bin/grader"};
    Words environment_;
};

}  // namespace grader
