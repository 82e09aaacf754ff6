#include "support/encoding/encoding.h"

#include "intake/handing_in.h"
#include "intake/saved_as.h"
#include "intake/text/repair.h"
#include "intake/text/source_encoding.h"

namespace grader {
namespace {

void expect_read_back(const char* encoding, const std::vector<std::string>& sources) {
    for (const std::string& source : sources) {
        const DecodedSource got = decoded_source(saved_as(encoding, source));
        EXPECT_EQ(got.text, source) << encoding << " was read as " << got.encoding;
        EXPECT_EQ(got.doubt, "") << source;
    }
}

/// The message of the note on a whole program, or nothing.
std::string review_of_program(const std::string& bytes) {
    std::vector<Note> notes;
    EXPECT_EQ(unrepaired(bytes, "entry.cpp", notes), bytes);
    EXPECT_TRUE(std::ranges::all_of(notes, &Note::review));
    return notes.empty() ? "" : notes.front().message;
}

}  // namespace

using namespace std::string_literals;

TEST(Encodings, ASecondByteThatIsABackslashHidesNoCode) {
    expect_read_back(
        "cp932", {"// 結果の表\nint x;\n", "// 表\r\nint x;\r\n", "// 可能\nint x;", "// x表\nint x;",
                  "f(\"表\");", "f(\"表示\");", "f(\"能\\n\");", "f('ソ');", "/* 十 */ f(\"予\", \"申\");",
                  "// ｺﾒﾝﾄ表\nint x;", "\u3000int x; // 予定表\nint y;", "int 結果 = 表示;"});
    expect_read_back("cp950", {"// 成功\nint x;", "// 許\nint x;", "f(\"許功蓋\");", "f('功');"});
    expect_read_back("cp936", {"// 计算结果乗\nint x;", "// 這是衣錦\nint x;", "f(\"结果錦\");"});
}

TEST(Encodings, ACharacterThatSeveralEncodingsShareStillHidesNoCode) {
    const DecodedSource got = decoded_source(saved_as("cp936", "// 錦\nint x;"));
    EXPECT_THAT(got.text, testing::Not(HasSubstr("\\")));
    EXPECT_EQ(got.doubt, "");
}

TEST(Encodings, EastAsianLanguagesAreToldApart) {
    expect_read_back("cp936", {"// 返回所有的合法位置\n"});
    expect_read_back("cp950", {"// 傳回所有的合法位置\n"});
    expect_read_back("cp949", {"// 가능한 이동을 반환한다\n"});
    expect_read_back("EUC-JP", {"// 動ける場所をすべて返す\n"});
}

TEST(Encodings, WesternTextIsNotMistakenForThem) {
    expect_read_back(
        "cp1252", {"// café\nint x;", "f(\"café\\n\");", "f(\"é\\n\");", "f(\"20°\\n\");", "f(\"“hi”\\n\");",
                   "f(\"\\\"café\\\"\");", "f(\"it’s\");", "x = –y;", "\u00a0\u00a0int\u00a0x;",
                   "f(\"ÄÖÜäöü\");", "// größe\n", "// AÇÃO\n", "f('é');", "f(\"m²\\n\");", "f(“a”);"});
}

TEST(Encodings, AnAlphabetThatIsNotKnownKeepsItsEscapes) {
    EXPECT_THAT(decoded_source(saved_as("cp1251", "f(\"ход\\n\");")).text, testing::EndsWith("\\n\");"));
}

TEST(Encodings, ALinePastedIntoUtf8IsReadApart) {
    EXPECT_EQ(decoded_source("f(\"⚈\\n\");\n" + saved_as("cp932", "// 結果の表\nint x;")).text,
              "f(\"⚈\\n\");\n// 結果の表\nint x;");
}

TEST(Encodings, DoubtAboutWhatIsCodeAsksForReview) {
    std::vector<Note> notes;
    repaired("int x;\n// caf\xe9\\\nint y;\n", "f.h", notes);
    EXPECT_THAT(notes,
                ElementsAre(Note{"encoding",
                                 "f.h was read as Shift-JIS, but it may be in Windows-1252, and the two "
                                 "disagree about what is code on line 3; save it as UTF-8 to settle this",
                                 true, "f.h"}));
}

TEST(Encodings, ACommentThatIsUtf8ByChanceAsksForReview) {
    EXPECT_THAT(decoded_source(saved_as("cp932", "\n// ﾃｽﾄ表\nint x;")).doubt,
                HasSubstr("a comment on line 2 that ends in a backslash"));
    EXPECT_EQ(decoded_source("// é \\\n// b\n").doubt, "");
}

TEST(Encodings, SheetsAreReadToo) {
    for (const auto& [encoding, sheet] :
         {std::pair{"cp1252", "id,name\n1,Renée Müller\n2,Åsa\n"},
          {"cp932", "id,name\n1,山田能子\n"},
          {"cp936", "id,name\n1,谢伟\n2,张三\n3,王小明\n4,李国华\n5,刘大中\n"},
          {"UTF-32BE", "id,name\n1,Renée\n"}}) {
        EXPECT_EQ(decoded(saved_as(encoding, sheet)).text, sheet);
    }
}

TEST(WholePrograms, ThatAreNotPlainTextAskForReview) {
    for (const char* wide : {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "UTF-32LE", "UTF-32BE"}) {
        EXPECT_THAT(review_of_program(saved_as(wide, "int main(){}")),
                    HasSubstr("entry.cpp was saved as " + std::string(wide, 6)));
    }
    EXPECT_EQ(
        review_of_program("{\\rtf1 int main(){}}"),
        "entry.cpp is a rich text (RTF) document, not plain text. A program is taken byte for byte, so save "
        "its source as plain text in UTF-8 and hand it in again");
    EXPECT_THAT(review_of_program("%PDF-1.7"), HasSubstr("is a PDF document"));
    EXPECT_THAT(review_of_program("\177ELF\2\1\1\0\0\0\0\0"s), HasSubstr("is binary data"));
    EXPECT_THAT(review_of_program(saved_as("cp932", "// 表\nint main(){}")), HasSubstr("in Shift-JIS"));
    EXPECT_THAT(review_of_program(saved_as("cp950", "print \"成功\";")), HasSubstr("in Big5"));
}

TEST(WholePrograms, MayHoldRawBytesOnPurpose) {
    for (const std::string& golfed :
         {"main(){puts(\"\x81\\n\");}"s, "main(){puts(\"\x95\\\\\");}"s, "print\"\xb3\\\"\xff\xfe\""s,
          "$_='\1\0\2\0\3\0\4\0\5\0\6\0\7\0\1\0\2\0';"s, "\xef\xbb\xbfint main(){}"s, "// caf\xe9\n"s,
          saved_as("cp932", "// 結果\nint main(){}")}) {
        EXPECT_EQ(review_of_program(golfed), "") << golfed;
    }
}

}  // namespace grader
