#include "intake/handing_in.h"
#include "intake/saved_as.h"
#include "support/text.h"
#include "toolchain/layout/layout.h"

namespace grader {

class EntryNames : public HandingIn {
protected:
    std::string origin_in(const std::string& archive) {
        const Submission got = file_of("upload", archive);
        return got.files.contains("Sums.h") ? got.files.at("Sums.h").origin : "lost";
    }
};

TEST_F(EntryNames, AreInCp437InAZipAndElsewhereInWindows1252) {
    const auto files_in = [](const char* encoding) {
        return std::vector<Packed>{{"first.txt", "a"}, {saved_as(encoding, "José Übung/Sums.h"), "b"}};
    };
    EXPECT_EQ(origin_in(packed(".zip", files_in("cp437"))), "José Übung/Sums.h");
    EXPECT_EQ(origin_in(flagged_as_utf8(packed(".zip", files_in("cp437")))), "José Übung/Sums.h");
    for (const char* ending : {".tar", ".tar.gz", ".cpio"})
        EXPECT_EQ(origin_in(packed(ending, files_in("cp1252"))), "José Übung/Sums.h") << ending;
}

TEST_F(EntryNames, ABackslashSeparatesFoldersUnlessItMayBeHalfOfACharacter) {
    EXPECT_EQ(origin_in(packed(".zip", {{saved_as("cp437", "José\\Sums.h"), "b"}})), "José/Sums.h");
    EXPECT_EQ(origin_in(packed(".zip", {{saved_as("cp932", "表/Sums.h"), "b"}})), "ò%5C/Sums.h");
}

TEST_F(EntryNames, OnDiskMatchTheIncludesThatNameThem) {
    const Submission got = folder_of({{"Sums.h", saved_as("cp1252", "#include \"größe.h\"\n")},
                                      {saved_as("cp1252", "größe.h"), "int x;"}});
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h", "größe.h"));
}

TEST_F(EntryNames, InAnLhaArchiveAreShiftJis) {
    if (!tool_layout().sysroot.empty()) GTEST_SKIP() << "conda-forge builds libarchive without iconv";
    const std::string name = saved_as("cp932", "ソース\\Sums.h");
    // An empty stored file: the method, two sizes and a time, attributes, level 0, the name and a CRC.
    const std::string header = "-lh0-" + std::string(12, '\0') +
                               std::string{' ', '\0', static_cast<char>(name.size())} + name +
                               std::string(2, '\0');
    char sum = 0;
    for (const char byte : header) sum = static_cast<char>(sum + byte);
    EXPECT_EQ(origin_in(std::string{static_cast<char>(header.size()), sum} + header + std::string(32, '\0')),
              "ソース/Sums.h");
}

TEST_F(EntryNames, ThatCannotBeReadAskForReviewAndTheRestIsMarked) {
    const std::string zip = packed(".zip", {{"?????.h", "a"}, {"Sums.h", "b"}});
    const Submission got = file_of("a.zip", replaced(zip, "?????.h", std::string(7, '\0')));
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h"));
    EXPECT_THAT(without_digests(got.notes),
                ElementsAre(Note{"unreadable", "a.zip holds a file whose name cannot be read", true}));
}

}  // namespace grader
