#include <gmock/gmock.h>

#include "similarity/answers.h"
#include "similarity/show/formats.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Eight students, s1 to s8, whose answers are independent.
class AClass : public testing::Test {
protected:
    AClass() {
        for (int number = 1; number <= 8; ++number) add("s" + std::to_string(number), written_answer(number));
        for (const char* name : {"knights.h", "Trade.h", "HowManyWaysToMake.h"})
            corpus.handed_out[name] = read_file(fs::path(SOURCE_DIR "/starter/functional") / name);
    }

    Work& add(const std::string& id, const CodeFiles& files) {
        return corpus.works.emplace_back(Work{.id = id, .files = files});
    }
    double score(const std::string& a, const std::string& b) const {
        return score_of(compare_class(corpus), a, b);
    }
    std::string text() const { return similarity_text(compare_class(corpus), false); }

    Corpus corpus;
};

TEST_F(AClass, OfIndependentAnswersHasNoPairThatStandsOut) {
    const ClassComparison all = compare_class(corpus);
    EXPECT_EQ(all.standing_out, 0);
    EXPECT_EQ(all.possible_pairs, 28);
    EXPECT_THAT(text(), HasSubstr("no pair stands out"));
}

TEST_F(AClass, ShowsThreeOfAKindAsACluster) {
    add("t1", written_answer(2));
    add("t2", written_answer(2));
    const ClassComparison all = compare_class(corpus);
    EXPECT_EQ(all.standing_out, 3);
    EXPECT_THAT(all.clusters, ElementsAre(ElementsAre(1, 8, 9)));
    EXPECT_EQ(score_of(all, "s2", "t1"), 1);
    EXPECT_THAT(all.standing_of(2), HasSubstr("No pair scores higher, of the 45 in the class."));
}

TEST_F(AClass, OfNothingButThreeOfAKindStillShowsThem) {
    corpus.works.resize(1);
    add("t1", written_answer(1));
    add("t2", written_answer(1));
    EXPECT_EQ(compare_class(corpus).standing_out, 3);
}

TEST_F(AClass, FindsOneFileOfThreeInCommon) {
    CodeFiles mixed = written_answer(9);
    mixed["knights.h"] = written_answer(3).at("knights.h");
    add("t1", mixed);
    EXPECT_THAT(text(), HasSubstr("1 pair stands out.\n\n  0."));
    EXPECT_THAT(text(), HasSubstr("s3 and t1\n        alike in "));
}

TEST_F(AClass, ScoresAnyNumberOfCopiesAsItDoesTwo) {
    const CodeFiles one = {{"Trade.h", written_answer(9).at("Trade.h")}};
    add("t1", one);
    add("t2", one);
    const ClassComparison with_two = compare_class(corpus);
    for (int number = 1; number <= 18; ++number)
        add("u" + std::to_string(number), one).files["Trade.h"] += "// " + std::to_string(number) + "\n";
    const ClassComparison all = compare_class(corpus);
    EXPECT_EQ(score_of(all, "t1", "t2"), score_of(with_two, "t1", "t2"));
    EXPECT_EQ(all.usual, with_two.usual);
    EXPECT_THAT(all.clusters, ElementsAre(testing::SizeIs(20)));
    EXPECT_THAT(all.widespread, IsEmpty());
}

TEST_F(AClass, ShowsARingThatSharesOneFileOfThree) {
    for (int number = 9; number <= 16; ++number) add("s" + std::to_string(number), written_answer(number));
    for (int index = 0; index < 7; ++index)
        corpus.works[index].files["knights.h"] = written_answer(17).at("knights.h");
    EXPECT_THAT(compare_class(corpus).clusters, ElementsAre(ElementsAre(0, 1, 2, 3, 4, 5, 6)));
}

TEST_F(AClass, NamesThoseWhoHaveATextThatIsInHalfOfTheDifferentAnswers) {
    for (Work& work : corpus.works) work.files["knights.h"] = written_answer(17).at("knights.h");
    for (int number = 9; number <= 12; ++number) add("s" + std::to_string(number), written_answer(number));
    const ClassComparison all = compare_class(corpus);
    EXPECT_THAT(all.clusters, IsEmpty());
    const char* sentence =
        "8 of the 12 pieces of work have one long text in common: s1, s2, s3, s4, s5, s6, s7 and s8";
    EXPECT_THAT(similarity_text(all, false), HasSubstr(sentence));
    EXPECT_THAT(similarity_page(all), HasSubstr(sentence));
}

TEST_F(AClass, GivesNoneToTheStarterOrAHandoutsExample) {
    const std::string example =
        "int total = 0;\nfor (int n : numbers) total += n * n - 3; // add each square as you come to "
        "it\nreturn total / 7;\n";
    CodeFiles files = corpus.handed_out;
    for (auto& file : files) file.second += "\n";
    files["more.h"] = "long squares(std::list<int> all) {\n" +
                      replaced(replaced(example, "numbers", "all"), "total", "sum") + "}";
    add("t1", files);
    add("t2", files);
    const double unrecorded = score("t1", "t2");
    corpus.handed_out["task.md"] = "Try this:\n\n```cpp\n" + example + "```\n";
    EXPECT_GT(unrecorded, 0.3);
    // What is left is the function that they put it in.
    EXPECT_LT(score("t1", "t2"), unrecorded / 2);
    corpus.works[8].files.erase("more.h");
    EXPECT_EQ(score("t1", "t2"), 0);
}

TEST_F(AClass, PairsNoMembersOfOneGroupAndCountsThemOnce) {
    const double weight_alone = compare_class(corpus).code.weight_of_work(0);
    corpus.works[0].groups = {"red"};
    for (const char* id : {"t1", "t2", "t3", "t4", "t5"}) add(id, written_answer(1)).groups = {"red"};
    EXPECT_EQ(compare_class(corpus).standing_out, 0);
    EXPECT_NEAR(compare_class(corpus).code.weight_of_work(0), weight_alone, 1e-9);
    add("u1", written_answer(1)).groups = {"blue"};
    EXPECT_EQ(score("s1", "t1"), 0);
    EXPECT_THAT(text(), HasSubstr("6 pairs stand out"));
}

TEST_F(AClass, IsComparedWithEarlierWorkButThatNotWithItself) {
    for (const char* id : {"e1", "e2"}) add(id, written_answer(10)).earlier = "old";
    add("e3", written_answer(4)).earlier = "old";
    EXPECT_EQ(score("e1", "e2"), 0);
    EXPECT_THAT(text(), HasSubstr("1 pair stands out.\n\n  1.00  s4 and e3 (in old)\n"));
}

TEST_F(AClass, ShowsRareThingsInCommonWhichRaiseTheScore) {
    const double plain = score("s1", "s2");
    const std::string dead = "\nint spare(int n) { return n * n - 3 * n + 41; }\n";
    corpus.works[0].files["Trade.h"] += "\n// No idea why this wokrs, but it does" + dead;
    corpus.works[1].files["knights.h"] +=
        "\n/* no idea why this wokrs but it does */" + replaced(dead, "spare", "extra");
    for (const int index : {0, 1})
        corpus.works[index].wrong_answers = {{"moves", "digest", "1 test of moves"}};
    for (Work& work : corpus.works) work.files["Trade.h"] += "// everyone was told to write this line\n";
    const ClassComparison all = compare_class(corpus);
    EXPECT_GT(score_of(all, "s1", "s2"), plain + 0.15);
    std::vector<std::string> sentences;
    const PairEvidence evidence = evidence_for(all, 1).front();
    for (const SharedOddity& oddity : evidence.oddities) sentences.push_back(oddity.sentence());
    EXPECT_THAT(sentences, ElementsAre("the same wrong answers, which nobody else has, on 1 test of moves",
                                       HasSubstr("the same dead code, which nobody else has, at Trade.h:"),
                                       HasSubstr("// No idea why this wokrs")));
}

TEST_F(AClass, HasAPageOnWhichTextStaysTextAndMatchesAreMarked) {
    CodeFiles files = written_answer(5);
    files["<i>.h"] = "// </style><script>alert(1)</script> and five more words\n";
    add("<b>t1", files).name = "<u>Una";
    add("t2", files);
    const std::string page = similarity_page(compare_class(corpus));
    for (const char* markup : {"<script", "<i>.h", "<b>t1", "<u>"}) EXPECT_THAT(page, Not(HasSubstr(markup)));
    for (const char* shown : {"&lt;script&gt;", "&lt;u&gt;Una", R"(<li class="rare">)", R"(<li class="odd">)",
                              "Clusters", "100% alike"})
        EXPECT_THAT(page, HasSubstr(shown));
    for (const char* verdict : {"copied", "plagiar", "cheat"})
        EXPECT_THAT(lower_case(page + text()), Not(HasSubstr(verdict)));
}

TEST(AClassOfOne, HasNothingToCompare) {
    const ClassComparison all = compare_class({.works = {{.id = "ann", .files = written_answer(1)}}});
    EXPECT_THAT(all.pairs, IsEmpty());
    EXPECT_THAT(similarity_page(all), HasSubstr("There is nothing to compare"));
}

}  // namespace
}  // namespace grader
