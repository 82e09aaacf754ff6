#include "intake/handing_in.h"

namespace grader {

using OwnHeaders = HandingIn;

TEST_F(OwnHeaders, OnlyThoseIncludedAreTaken) {
    const Submission got =
        folder_of({{"Sums.h", "#include \"lib/a.h\"\n# /**/ include <b.inc>\n// #include \"unused.h\"\n"},
                   {"shapes.h", "#define MINE \"d.h\"\n#include MINE\n"},
                   {"lib/a.h", "#include \"../c.tpp\"\n#include \"a.h\"\n"},
                   {"b.inc", ""},
                   {"c.tpp", ""},
                   {"d.h", ""},
                   {"unused.h", ""}});
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h", "b.inc", "c.tpp", "d.h", "lib/a.h", "shapes.h"));
    EXPECT_THAT(got.notes, IsEmpty());
    EXPECT_THAT(files_used_by(got, "Sums.h"), ElementsAre("Sums.h", "lib/a.h", "b.inc", "c.tpp"));
}

TEST_F(OwnHeaders, AnIncludeThatWouldNotResolveIsRewritten) {
    const Submission got = folder_of({{"src/Sums.h",
                                       "#include \"../up.h\"\n#include \"lib\\win.h\"\n#include "
                                       "\"C:\\me\\far.h\"\n#include \"shapes-1.h\"\n"},
                                      {"up.h", ""},
                                      {"src/lib/win.h", ""},
                                      {"src/far.h", ""},
                                      {"src/shapes-1.h", ""}});
    EXPECT_EQ(got.files.at("Sums.h").text,
              "#include \"up.h\"\n#include \"lib/win.h\"\n#include \"far.h\"\n#include \"shapes.h\"\n");
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h", "far.h", "lib/win.h", "shapes.h", "up.h"));
}

TEST_F(OwnHeaders, OneFileHasOneKeyHoweverItIsSpelled) {
    const Submission got =
        folder_of({{"Sums.h", "#include \"Mine.h\"\n#include \"MINE.H\"\n"}, {"mine-1.h", "x"}});
    EXPECT_THAT(keys_of(got), ElementsAre("Mine.h", "Sums.h"));
    EXPECT_EQ(got.files.at("Sums.h").text, "#include \"Mine.h\"\n#include \"Mine.h\"\n");
}

TEST_F(OwnHeaders, TwoFilesOfOneNameStayApart) {
    const Submission got = folder_of({{"a/Sums.h", "#include \"mine.h\"\n"},
                                      {"a/mine.h", "A"},
                                      {"b/shapes.h", "#include \"mine.h\"\n"},
                                      {"b/mine.h", "B"}});
    EXPECT_EQ(got.files.at("mine.h").text, "A");
    EXPECT_EQ(got.files.at("own1/mine.h").text, "B");
    EXPECT_EQ(got.files.at("shapes.h").text, "#include \"own1/mine.h\"\n");
}

TEST_F(OwnHeaders, NoneStandsInForTheCoursesOrTheToolchains) {
    const Submission got = folder_of(
        {{"Sums.h", "#include <vector>\n#include <math.h>\n#include \"Canvas.h\"\n#include \"math.h\"\n"},
         {"vector", ""},
         {"math.h", ""},
         {"canvas.h", "changed"}});
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h", "own1/math.h"));
    EXPECT_EQ(got.files.at("Sums.h").text,
              "#include <vector>\n#include <math.h>\n#include \"canvas.h\"\n#include \"own1/math.h\"\n");
}

TEST_F(OwnHeaders, NothingIsReadFromOutsideTheWork) {
    lay_out(scratch.path(), {{"secret.h", "theirs"}, {"work/x", ""}});
    fs::create_symlink("../secret.h", work / "linked.h");
    const Submission got = folder_of({{"Sums.h", "#include \"../secret.h\"\n#include \"linked.h\"\n"}});
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h"));
    EXPECT_THAT(kinds_of(got), ElementsAre("link!"));
    EXPECT_EQ(got.notes.at(0).file, "Sums.h");
}

}  // namespace grader
