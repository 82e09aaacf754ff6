#include "support/open_watch.h"

#include <gmock/gmock.h>

namespace grader {

TEST(OpenWatch, KnowsWhichFilesWereOpenedHoweverOften) {
    const ScratchFolder folder;
    for (const char* name : {"a", "data/b", "data/unread"}) write_file(folder.path() / name, "");
    OpenWatch watch;
    watch.add(folder.path());
    for (int round = 0; round < 10'000; ++round) {
        for (const char* name : {"a", "data/b"}) read_file(folder.path() / name);
    }
    EXPECT_THAT(watch.opened(), testing::ElementsAre("a", "data/b"));
}

}  // namespace grader
