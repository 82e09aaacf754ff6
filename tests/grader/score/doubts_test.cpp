#include <gmock/gmock.h>

#include "score/doubts.h"

namespace grader {
namespace {

/// Question f is in f.h, which includes util.h, and g is in g.h. Only `losing` loses its mark.
std::vector<Note> doubts_if_misread(const std::string& file, const std::string& losing) {
    const Assignment assignment{
        .parts = {{.questions = {{.id = "f", .files = {"f.h"}}, {.id = "g", .files = {"g.h"}}}}}};
    const Submission submission{
        .files = {{"f.h", {.text = "#include \"util.h\"\n"}}, {"g.h", {}}, {"util.h", {}}},
        .notes = {{.kind = "encoding", .message = file + " was read as Windows-1252", .file = file}}};
    Score score;
    for (const std::string id : {"f", "g"}) {
        QuestionResult& result = score.questions.emplace_back();
        result.id = id;
        result.out_of = Marks::whole(1);
        result.marks = Marks::whole(id == losing ? 0 : 1);
    }
    return doubts_about(score, submission, assignment);
}

}  // namespace

TEST(Doubts, SourceThatWasNotUtf8AsksForReviewIfItLosesMarks) {
    for (const std::string file : {"f.h", "util.h"}) {
        const std::vector<Note> notes = doubts_if_misread(file, "f");
        ASSERT_EQ(notes.size(), 1);
        EXPECT_TRUE(notes[0].review);
        EXPECT_THAT(notes[0].message,
                    testing::StartsWith(file + " was read as Windows-1252; marks were lost"));
    }
    EXPECT_THAT(doubts_if_misread("f.h", ""), testing::IsEmpty());
    EXPECT_THAT(doubts_if_misread("f.h", "g"), testing::IsEmpty());
}

}  // namespace grader
