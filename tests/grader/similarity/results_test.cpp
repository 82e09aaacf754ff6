// What is read from a results folder, for the command and for the desk.

#include "desk/sitting.h"
#include "similarity/answers.h"
#include "similarity/corpus.h"

namespace grader {
namespace {

class AlikeResults : public SmallClass {
protected:
    ClassComparison compared() const { return compare_class(read_corpus(request.out, {})); }

    /// The stand-in for the grader gives a file the mark that it starts with.
    const std::string code_ = "7;\n" + written_answer(2).at("knights.h");
};

TEST_F(AlikeResults, PairTheMembersOfARostersGroupOnlyIfGroupsWereNotUsed) {
    request.rosters = {file("roster.csv", "id,group\nann,Red\nbob,RED.\ncy,Blue\n")};
    mark({{"ann/shapes.h", code_}, {"bob/shapes.h", code_}, {"cy/shapes.h", code_}});
    EXPECT_EQ(compared().standing_out, 3);
    request.groups = true;
    mark_again();
    EXPECT_EQ(compared().standing_out, 2);
    EXPECT_EQ(score_of(compared(), "ann", "bob"), 0);
}

TEST_F(AlikeResults, RecordWhatWasHandedOut) {
    write_file(assignment.starter_folder() / "shapes.h", code_);
    mark({{"ann/shapes.h", code_ + "// mine\n"}, {"bob/shapes.h", code_ + "// and mine\n"}});
    EXPECT_THAT(compared().pairs, IsEmpty());
}

TEST_F(AlikeResults, AreAtTheDeskWithoutNamesIfItIsAnonymous) {
    mark({{"annika/shapes.h", code_ + "// by annika\n"}, {"roberto/shapes.h", code_}});
    const auto page_at = [&](bool anonymous) {
        return Sitting(request.out, "Mo", anonymous).desk.answer({.path = "similar.html"}).value_or("");
    };
    EXPECT_THAT(page_at(false),
                AllOf(HasSubstr("1 pair stands out"), HasSubstr("<b>roberto</b>"), HasSubstr("by annika")));
    EXPECT_THAT(page_at(true), AllOf(HasSubstr("1 pair stands out"), HasSubstr("<b>Student "),
                                     Not(HasSubstr("roberto")), Not(HasSubstr("annika"))));
}

TEST(ReleasedResultsFolder, CanBeCompared) {
    const ClassComparison all =
        compare_class(read_corpus(SOURCE_DIR "/tests/grader/cohort/results-schema-1", {}));
    EXPECT_EQ(all.corpus.works.size(), 3);
    EXPECT_EQ(all.pairs.size(), 3);
}

}  // namespace
}  // namespace grader
