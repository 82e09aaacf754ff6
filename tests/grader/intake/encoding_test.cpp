#include "support/encoding/encoding.h"

#include "intake/handing_in.h"
#include "intake/saved_as.h"
#include "intake/text/repair.h"

namespace grader {
namespace {

std::vector<Note> notes_on_program(const std::string& bytes) {
    std::vector<Note> notes;
    EXPECT_EQ(unrepaired(bytes, "entry.cpp", notes), bytes);
    return notes;
}

/// The message of the note that asks for review of a whole program, or nothing.
std::string review_of_program(const std::string& bytes) {
    const std::vector<Note> notes = notes_on_program(bytes);
    return notes.empty() || !notes.front().review ? "" : notes.front().message;
}

}  // namespace

using namespace std::string_literals;

TEST(Encodings, ShortWesternTextIsReadBackFromEach) {
    for (const std::string text :
         {"f(\"café\\n\");", "f(\"“€5”\");", "f(\"it’s 20°\");", "x = –y;", "// AÇÃO\n",
          "id,name\n1,José Müller\n", "id,name\n1,Søren Kjær\n2,Núñez\n3,Šimon\n"}) {
        for (const char* encoding : {"UTF-8", "Windows-1252"}) {
            EXPECT_EQ(decoded(saved_as(encoding, text)).text, text);
            EXPECT_EQ(decoded(saved_as(encoding, text)).encoding, encoding);
        }
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            EXPECT_EQ(decoded(saved_as(encoding, "\ufeff" + text)).text, text);
            EXPECT_EQ(decoded(saved_as(encoding, "\ufeff" + text)).encoding, encoding);
        }
    }
}

TEST(Encodings, TheNoteSaysHowSourceWasRead) {
    std::vector<Note> notes;
    EXPECT_EQ(repaired(saved_as("cp1251", "f(\"ход\\n\");"), "f.h", notes), "f(\"õîä\\n\");");
    EXPECT_THAT(notes, ElementsAre(Note{.kind = "encoding",
                                        .message = "f.h is not in UTF-8, and was read as Windows-1252",
                                        .file = "f.h"}));
}

TEST(Encodings, WideTextWithoutItsMarkIsNotTakenForSource) {
    std::vector<Note> notes;
    EXPECT_THROW(repaired(saved_as("UTF-16LE", "int main(){}"), "f.h", notes), Unreadable);
}

TEST(WholePrograms, ThatAreNotPlainTextAskForReview) {
    for (const std::string wide : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        EXPECT_THAT(review_of_program(saved_as(wide.c_str(), "\ufeffint main(){}")),
                    HasSubstr("entry.cpp was saved as " + wide));
        EXPECT_THAT(review_of_program(saved_as(wide.c_str(), "int main(){}")), HasSubstr("is binary data"));
    }
    EXPECT_EQ(
        review_of_program("{\\rtf1 int main(){}}"),
        "entry.cpp is a rich text (RTF) document, not plain text. A program is taken byte for byte, so save "
        "its source as plain text in UTF-8 and hand it in again");
    EXPECT_THAT(review_of_program("%PDF-1.7"), HasSubstr("is a PDF document"));
    EXPECT_THAT(review_of_program("\177ELF\2\1\1\0\0\0\0\0"s), HasSubstr("is binary data"));
}

TEST(WholePrograms, MayHoldRawBytesOnPurpose) {
    for (const std::string& golfed : {"$_='\1\0\2\0\3\0\4\0\5\0\6\0\7\0\1\0\2\0';"s, "\ufeffint main(){}"s})
        EXPECT_THAT(notes_on_program(golfed), IsEmpty());
    EXPECT_THAT(notes_on_program("main(){puts(\"\x81\\n\");}"),
                ElementsAre(Note{.kind = "encoding",
                                 .message = "entry.cpp is not in UTF-8, and was taken byte for byte",
                                 .file = "entry.cpp"}));
}

}  // namespace grader
