#include "intake/entries/folder.h"
#include "intake/entries/unpacker.h"
#include "intake/handing_in.h"

namespace grader {

class Archives : public HandingIn {
protected:
    const std::vector<Packed> both = {{"cw/shapes.h", "a"}, {"cw/Sums.h", "b"}};
};

TEST_F(Archives, AreToldByContent) {
    for (const char* ending : {".zip", ".tar", ".tar.gz", ".tar.bz2", ".tar.xz", ".7z", ".cpio", ".iso"}) {
        const Submission got = file_of("upload.dat", packed(ending, both));
        EXPECT_THAT(keys_of(got), ElementsAre("Sums.h", "shapes.h")) << ending;
    }
}

TEST_F(Archives, NestThreeDeepAndNoFurther) {
    const auto wrapped = [](const std::string& bytes) { return packed(".zip", {{"in", bytes}}); };
    const std::string three = wrapped(wrapped(packed(".tar.gz", both)));
    EXPECT_EQ(file_of("a.zip", three).files.at("Sums.h").origin, "in/in/cw/Sums.h");
    EXPECT_THAT([&] { file_of("a.zip", wrapped(three)); },
                ThrowsMessage<Unreadable>(HasSubstr("limit of 3 archives")));
}

TEST_F(Archives, MayUseBackslashesAndHoldLitter) {
    const Submission got = file_of(
        "a.zip",
        packed(".zip", {{"cw\\Sums.h", "b"}, {"__MACOSX/cw/._Sums.h", "\5"}, {".history/Sums.h", "old"}}));
    EXPECT_EQ(got.files.at("Sums.h").origin, "cw/Sums.h");
    EXPECT_THAT(kinds_of(got), ElementsAre("renamed"));
}

TEST_F(Archives, EntriesThatLeadOutsideAreNeitherWrittenNorMarked) {
    const fs::path target = scratch.path() / "escaped.h";
    const Submission got =
        file_of("a.tar", packed(".tar", {{"shapes.h", "a"}, {"../Sums.h", "b"}, {target.string(), "c"}}));
    EXPECT_THAT(keys_of(got), ElementsAre("shapes.h"));
    EXPECT_THAT(kinds_of(got), ElementsAre("unreadable!", "outside", "outside"));
    EXPECT_FALSE(fs::exists(target));
}

TEST_F(Archives, LinksOfBothKindsAskForReview) {
    const Submission got =
        file_of("a.tar", packed(".tar", {{"x", "a"}, {"shapes.h", "x", 0}, {"Sums.h", "x", AE_IFLNK}}));
    EXPECT_THAT(got.files, IsEmpty());
    EXPECT_THAT(kinds_of(got), ElementsAre("link!", "link!"));
}

TEST_F(Archives, ThatCannotBeReadSayWhy) {
    EXPECT_THAT([&] { file_of("a.zip", "cut short"); },
                ThrowsMessage<Unreadable>(HasSubstr("a.zip is damaged")));
    EXPECT_THAT([&] { file_of("a.zip", ""); }, ThrowsMessage<Unreadable>(HasSubstr("a.zip is empty")));
    EXPECT_THAT([&] { file_of("a.zip", packed(".zip", both, "secret")); },
                ThrowsMessage<Unreadable>(HasSubstr("password")));
    EXPECT_THAT([&] { take_in(work, assignment); }, ThrowsMessage<Unreadable>(HasSubstr("No such file")));
}

TEST_F(Archives, CutOffAnywhereAreRefusedOrReviewedOrWhole) {
    for (const char* ending : {".zip", ".tar.gz", ".7z"}) {
        const std::string whole = packed(ending, both);
        for (std::size_t size = 0; size < whole.size(); size += 3) {
            try {
                const Submission got = file_of(std::string("a") + ending, whole.substr(0, size));
                EXPECT_TRUE(got.files.size() == 2 || std::ranges::any_of(got.notes, &Note::review))
                    << ending << size;
            } catch (const Unreadable& error) {
                EXPECT_THAT(error.what(), HasSubstr(ending));
            }
        }
    }
}

TEST_F(Archives, WhatPrecedesTheDamageIsMarkedAndReviewed) {
    const std::string whole = packed(".tar", {{"shapes.h", "a"}, {"Sums.h", std::string(9000, 'b')}});
    const Submission got = file_of("a.tar", whole.substr(0, 4000));
    EXPECT_THAT(keys_of(got), ElementsAre("shapes.h"));
    EXPECT_THAT(kinds_of(got), ElementsAre("unreadable!"));
}

TEST_F(Archives, ThatCouldNotChangeTheChoiceMayHoldOtherCopiesOrBeDamaged) {
    EXPECT_THAT(folder_of({{"shapes.h", "a"}, {"Sums.h", "b"}, {"old.zip", "damaged"}}).notes, IsEmpty());
    EXPECT_THAT(kinds_of(folder_of({{"final.zip", packed(".zip", {{"shapes.h", "a"}, {"Sums.h", "c"}})}})),
                ElementsAre("other_copies"));
}

TEST_F(Archives, LitterDoesNotCountAgainstTheLimitOnEntries) {
    std::vector<Packed> files = both;
    for (int number = 0; number < 10'000; ++number) files.push_back({fmt::format(".git/{}", number), ""});
    EXPECT_EQ(file_of("a.tar", packed(".tar", files)).files.size(), 2);
    for (Packed& file : files) file.path.erase(0, 1);
    EXPECT_THAT([&] { file_of("a.tar", packed(".tar", files)); },
                ThrowsMessage<Unreadable>(HasSubstr("a.tar holds more than the limit of 10000 files")));
}

TEST_F(Archives, StopAtTheAllowanceOfBytes) {
    write_file(work / "a", packed(".tar.gz", {{"zeros", std::string(2 << 20, '\0')}}));
    Unpacker unpacker({.bytes = 1 << 20});
    EXPECT_THAT([&] { unpacker.unpack(entry_on_disk(work / "a", "a")); },
                ThrowsMessage<Unreadable>(HasSubstr("more than the limit of 1 MB")));
}

}  // namespace grader
