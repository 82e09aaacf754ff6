// The programs that are built from the solutions.

#include <fmt/format.h>

#include "delivery/shell.h"
#include "support/text.h"

namespace grader {
namespace {

using Drivers = ShellTest;
using testing::HasSubstr;

TEST_F(Drivers, EachHasHelpAndRefusesAnUnknownOption) {
    for (const std::string program :
         {"knights", "TestKnights", "TestTrade", "TestHowManyWaysToMake", "square_colour", "knight_distance",
          "piece_moves", "go_board", "atari"}) {
        EXPECT_THAT(output_of(program + " --help"), testing::StartsWith("Usage: " + program));
        EXPECT_NE(refusal_of(program + " --wrong"), "");
    }
}

TEST_F(Drivers, KnightsFindsToursOnTheBoardsThatHaveThem) {
    EXPECT_EQ(output_of("knights | grep 'a tour' | cut -c1 | xargs"), "1 5 6 7 8\n");
    EXPECT_EQ(output_of("knights 8 | tail -n +2 | xargs -n1 | sort -n"), output_of("seq 0 63"));
}

TEST_F(Drivers, TakeACallAsAReportShowsIt) {
    EXPECT_THAT(output_of("TestKnights 'moves({-1, 0})'"), testing::StartsWith("{(1, 1), (0, 2), "));
    EXPECT_EQ(output_of("TestKnights 'legal_moves(8, {{1, 2}}, {0, 0})'"), "{(2, 1)}\n");
    EXPECT_EQ(output_of("TestKnights first_tour 1 0 0; TestKnights first_tour 3 0 0"),
              "{(0, 0)} and true\n{} and false\n");
    EXPECT_EQ(output_of("TestTrade 'bestProfit(std::list{1, 5})'; TestTrade 'bestProfit({})'"), "4\n0\n");
    EXPECT_EQ(output_of("TestHowManyWaysToMake 'howManyWaysToMake({6, 2, 1}, 9)'"), "7\n");
    EXPECT_THAT(refusal_of("TestKnights legal_moves 8 1"), HasSubstr("the numbers that it takes"));
}

TEST_F(Drivers, PartBAnswersForNumbersOfOnesOwn) {
    EXPECT_EQ(output_of("TestTrade >&2; TestTrade 28 18 20 26 24"), "8\n");
    EXPECT_EQ(output_of("TestHowManyWaysToMake >&2; TestHowManyWaysToMake 100 1 5 10 25 50"), "292\n");
    EXPECT_THAT(refusal_of("TestHowManyWaysToMake 5 0"), HasSubstr("positive"));
}

TEST_F(Drivers, ChessProgramsAnswerOrNameTheCause) {
    EXPECT_EQ(output_of("square_colour d3; square_colour ' G5'"), "true\nfalse\n");
    EXPECT_EQ(output_of("knight_distance G2 e3"), "1\ng2 -> e3\n");
    EXPECT_EQ(output_of("piece_moves 'King A1'; piece_moves pawn e8"), "A2, B2, B1\n\n");
    EXPECT_THAT(refusal_of("piece_moves 'Dragon A1'"), HasSubstr("'dragon' is not a piece"));
    EXPECT_THAT(refusal_of("knight_distance a1 z9"), HasSubstr("'z9' is not a square"));
}

TEST_F(Drivers, GoBoardPrintsTheHandoutsExample) {
    EXPECT_THAT(output_of("go_board"), HasSubstr("liberties of (3, 3): (2, 3) (3, 2)\n"));
}

TEST_F(Drivers, AtariTakesBoardsAsEditorsSaveThem) {
    const std::string board = R"("$SOURCE/tests/golf/visible/cases/corners.in")";
    const std::string expected = read_file(SOURCE_DIR "/tests/golf/visible/cases/corners.out");
    for (const char* change : {"cat", "sed 's/ *$//'", R"(sed 's/ *$/\r/')", "head -c -1"}) {
        EXPECT_EQ(output_of(fmt::format("{} < {} | atari", change, board)), expected) << change;
    }
}

TEST_F(Drivers, AtariNamesTheLineThatIsWrong) {
    const auto refusal_for = [this](const std::string& board) {
        write_file(here() / "board", board);
        return trimmed(refusal_of("atari < board"));
    };
    const std::string seven_empty(7, '\n');
    EXPECT_EQ(refusal_for(seven_empty), "atari: line 8: missing; a board has nine lines");
    EXPECT_EQ(refusal_for("\n bX\n" + seven_empty), "atari: line 2: column 3 is not b, w or a space");
    EXPECT_EQ(refusal_for("bbbbbbbbbb\n\n" + seven_empty), "atari: line 1: 10 points; a row has nine");
    EXPECT_EQ(refusal_for("wb\nb\n" + seven_empty),
              "atari: line 1: the stone in column 1 is captured already");
    EXPECT_EQ(refusal_for("\n\n" + seven_empty + "b\n"),
              "atari: line 10: one too many; a board has nine lines");
}

TEST_F(Drivers, ParIsTheSizeThatTheHandoutGives) {
    const auto size = fs::file_size(SOURCE_DIR "/tests/golf/par/atari.cpp");
    EXPECT_THAT(read_file(SOURCE_DIR "/handouts/golf.md"),
                HasSubstr(fmt::format("Par for C++ is {} bytes", size)));
}

}  // namespace
}  // namespace grader
