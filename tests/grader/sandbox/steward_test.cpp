#include <fcntl.h>
#include <gmock/gmock.h>

#include "sandbox/steward.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// This process plays the test.
class Stewarding : public testing::Test {
protected:
    Stewarding() {
        for (const fs::path& folder : {own_, other_}) write_file(folder / "inner/file", "kept");
        steward_.attend([this] { ++endings_; });
    }

    int plead(const fs::path& about, Plea plea) {
        const Descriptor file(open(about.c_str(), O_PATH));
        plea.process = getpid();
        plea.file = file.get();
        EXPECT_GT(write(line_.get(), &plea, sizeof plea), 0);
        steward_.drain();
        int answer = -1;
        EXPECT_GT(read(line_.get(), &answer, sizeof answer), 0);
        return answer;
    }

    int move(const fs::path& from, const std::string& name, const fs::path& to) {
        const Descriptor new_folder(open(to.c_str(), O_PATH));
        Plea plea{.kind = Plea::Kind::rename, .new_folder = new_folder.get(), .new_name = {"moved"}};
        name.copy(plea.text.data(), plea.text.size());
        return plead(from, plea);
    }

    ScratchFolder scratch_;
    fs::path own_ = scratch_.path() / "own";
    fs::path other_ = scratch_.path() / "own_too";
    Steward steward_{own_};
    Descriptor line_{dup(steward_.theirs().get())};
    int endings_ = 0;
};

TEST_F(Stewarding, ChangesWhatLiesInTheTestsFolder) {
    EXPECT_EQ(plead(own_ / "inner/file", {.kind = Plea::Kind::change_mode, .number = 04400}), 0);
    EXPECT_EQ(fs::status(own_ / "inner/file").permissions(), fs::perms::owner_read);
    EXPECT_EQ(move(own_ / "inner", "file", own_), 0);
    EXPECT_THAT(files_left_in(own_), ElementsAre(Pair("moved", "kept")));
}

TEST_F(Stewarding, ChangesAndShowsNothingElseWhateverLeadsThere) {
    const fs::path file = other_ / "inner/file";
    const fs::perms before = fs::status(file).permissions();
    fs::create_symlink(file, own_ / "link");
    for (const fs::path& path : {file, own_ / "link", own_ / ".."}) {
        EXPECT_NE(plead(path, {.kind = Plea::Kind::change_mode}), 0);
        EXPECT_NE(plead(path, {.kind = Plea::Kind::change_times}), 0);
    }
    EXPECT_NE(move(other_ / "inner", "file", own_), 0);
    EXPECT_NE(move(own_, "../own_too/inner/file", own_), 0);
    EXPECT_NE(move(own_ / "inner", "file", other_), 0);
    EXPECT_EQ(fs::status(file).permissions(), before);
    EXPECT_THAT(files_left_in(own_), ElementsAre(Pair("inner/file", "kept")));
    EXPECT_THAT(steward_.take_refusals(), ElementsAre("change a file outside its folder"));
}

TEST_F(Stewarding, HearsOfTheEndOnce) {
    EXPECT_EQ(plead(own_, {.kind = Plea::Kind::test_is_over}), 0);
    EXPECT_EQ(plead(own_, {.kind = Plea::Kind::test_is_over}), 0);
    EXPECT_EQ(endings_, 1);
}

}  // namespace
}  // namespace grader
