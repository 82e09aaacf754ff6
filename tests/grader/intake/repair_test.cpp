#include "intake/text/repair.h"

#include "intake/handing_in.h"

namespace grader {
namespace {

std::string after_repair(std::string_view bytes, const std::vector<std::string>& kinds) {
    Submission holder;
    std::string text = repaired(bytes, "f.h", holder.notes);
    EXPECT_EQ(kinds_of(holder), kinds) << text;
    return text;
}

}  // namespace

using namespace std::string_view_literals;

TEST(Repair, NotesEachEncodingButUtf8) {
    EXPECT_EQ(after_repair("\ufeff//é\n", {}), "//é\n");
    for (const std::string_view bytes : {"//\xe9\n"sv, "\xff\xfe/\0/\0\xe9\0\n\0"sv})
        EXPECT_EQ(after_repair(bytes, {"encoding"}), "//é\n");
}

TEST(Repair, KeepsLineNumbersWhateverEndsTheLines) {
    EXPECT_EQ(after_repair("a\r\n\r\nb\rc\n", {"line_ends"}), "a\n\nb\nc\n");
}

TEST(Repair, MakesLookAlikesPlainInCode) {
    EXPECT_EQ(after_repair("\u00a0in\u200bt x = 1'000 \u2212 1;", {"characters", "characters", "characters"}),
              " int x = 1'000 - 1;");
    EXPECT_EQ(after_repair("f(“it’s // on”, ‘x’);", {"characters"}), "f(\"it’s // on\", 'x');");
}

TEST(Repair, LeavesCommentsAndLiteralsAlone) {
    for (const char* valid : {"\"a\u00a0“b” \\\" \u2013\"", "// “a” \\\n \u00a0", "/* \u200b\n‘a’ */",
                              "R\"x(\n)\" “a” \u00a0)x\"", "'\"' + u8\"\u00a0\"", "#if 0\ndon’t\n#endif"}) {
        EXPECT_EQ(after_repair(valid, {}), valid);
    }
}

}  // namespace grader
