#include "authoring/survey/old_folders.h"

namespace grader {

bool OldFolders::is_flat() const { return fs::equivalent(solution, tests); }

bool OldFolders::tests_share_a_folder() const {
    return is_flat() || (!starter.empty() && fs::equivalent(starter, tests));
}

fs::path OldFolders::tests_within_work() const {
    for (const fs::path& work : {solution, starter}) {
        if (!work.empty() && is_within(tests, work) && !fs::equivalent(tests, work))
            return fs::relative(tests, work);
    }
    return {};
}

}  // namespace grader
