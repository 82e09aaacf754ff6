// What changes nothing in the fingerprint of some code, and what does.

#include <gmock/gmock.h>

#include "similarity/fingerprint.h"
#include "support/text.h"

namespace grader {
namespace {

const std::string spread = R"(#include <algorithm>
#include <vector>
struct Ends { int low; int high; };
int gap(Ends ends) { return ends.high - ends.low; }
template <typename Item> int spread(const std::vector<std::pair<Item, int>>& items) {
    int low = 100;
    int high = 0;
    for (int index = 0; index < items.size(); index++) {
        const int size = items[index].second;
        if (size > high) high = size; else low = std::min(low, size);
    }
    return gap(Ends{low, high}) + std::count_if(items.begin(), items.end(), [low](auto item) { return item.second == low; });
}
)";

using Edits = std::vector<std::pair<std::string, std::string>>;

std::string edited(const Edits& edits) {
    std::string text = spread;
    for (const auto& [from, to] : edits) {
        EXPECT_THAT(text, testing::HasSubstr(from));
        text = replaced(text, from, to);
    }
    return text;
}

Fingerprint print_of(const CodeFiles& files) {
    return Fingerprinter::for_corpus({.questions = {"spread"}}).fingerprint_of({.files = files});
}

std::vector<std::uint64_t> hashes_with(const Edits& edits) {
    return print_of({{"spread.h", edited(edits)}}).code_hashes();
}

std::set<std::uint64_t> shapes_with(const Edits& edits) {
    std::set<std::uint64_t> shapes;
    for (const Passage& passage : print_of({{"spread.h", edited(edits)}}).passages) {
        for (const Fragment& fragment : passage.fragments) shapes.insert(fragment.shape);
    }
    return shapes;
}

/// The same as the code as it stands.
auto is_unchanged() {
    return testing::Truly([](const std::vector<std::uint64_t>& hashes) { return hashes == hashes_with({}); });
}

Edits before_the_loop(const std::string& code) { return {{"    for (", code + "\n    for ("}}; }

TEST(Disguise, ThereIsSomethingToHide) { EXPECT_GT(hashes_with({}).size(), 100); }

TEST(Disguise, LayoutAndComments) {
    EXPECT_THAT(
        hashes_with(
            {{";\n", "; /* so */ "}, {"int>>", "int > >"}, {"high = size;", "{ high = (size); } // done\n"}}),
        is_unchanged());
}

TEST(Disguise, NamesEvenThoseOfTheLibrary) {
    EXPECT_THAT(hashes_with({{"low", "begin_at"},
                             {"high", "max"},
                             {"gap", "min"},
                             {"Ends", "Range"},
                             {"Item", "T"},
                             {"index", "second"}}),
                is_unchanged());
}

TEST(Disguise, NamespacesAliasesAndMacros) {
    EXPECT_THAT(hashes_with({{"std::", ""}, {"struct Ends", "using namespace std;\nstruct Ends"}}),
                is_unchanged());
    EXPECT_THAT(hashes_with({{"int ", "Number "},
                             {"struct Ends", "typedef int Whole; using Number = Whole;\nstruct Ends"}}),
                is_unchanged());
    EXPECT_THAT(
        hashes_with({{"std::vector<", "List<"},
                     {"struct Ends", "template <class X> using List = std::vector<X>;\nstruct Ends"}}),
        is_unchanged());
    EXPECT_THAT(hashes_with({{"items.begin(), items.end()", "ALL(items)"},
                             {"100", "MOST"},
                             {"struct Ends",
                              "#define ALL(x) x.begin(), \\\n x.end()\n#define MOST 0x64\nstruct Ends"}}),
                is_unchanged());
}

TEST(Disguise, TheOrderOfFunctionsAndFiles) {
    const std::string gap = "int gap(Ends ends) { return ends.high - ends.low; }";
    EXPECT_THAT(print_of({{"a.cpp", gap}, {"b.h", edited({{gap, "int gap(Ends);"}})}}).code_hashes(),
                is_unchanged());
}

TEST(Disguise, TheOrderOfIndependentStatements) {
    EXPECT_THAT(hashes_with({{"int low = 100;", ""}, {"int high = 0;", "int high = 0, low = 100;"}}),
                is_unchanged());
}

TEST(Disguise, VariablesThatNothingReads) {
    for (const char* padding :
         {"int spare = low * 2; spare += high; ++spare; (void)spare;",
          "[[maybe_unused]] auto count = items.size();",
          "std::vector<int> junk{3, 1}; junk.push_back(low); std::sort(junk.begin(), junk.end());",
          "int sum = 0; for (int n = 0; n < low; ++n) { if (n % 2) sum += n; }",
          "int width = gap({1, high});", "auto never = [&] { low = 0; };"})
        EXPECT_THAT(hashes_with(before_the_loop(padding)), is_unchanged()) << padding;
}

TEST(Disguise, CodeThatNeverRuns) {
    for (const char* padding : {"if (false) { low = 3; return 1; }", "while (1 > 2) high++;",
                                "if (0 && low) return 2;", "\n#if 0\nlow = 4;\n#endif"})
        EXPECT_THAT(hashes_with(before_the_loop(padding)), is_unchanged()) << padding;
    EXPECT_THAT(hashes_with({{"return ends.high - ends.low;", "if (true) { return ends.high - ends.low; }"}}),
                is_unchanged());
    EXPECT_THAT(hashes_with({{"ends.low; }", "ends.low; puts(\"late\"); }"}}), is_unchanged());
}

TEST(Disguise, FunctionsAndClassesThatNothingReaches) {
    EXPECT_THAT(hashes_with({{"int gap(",
                              "int even(int); int odd(int n) { return even(n - 1); } int even(int n) { "
                              "return odd(n - 1) + 1; }\n"
                              "const int table[] = {1, 2 + 3};\nclass Spare { public: Spare() : count(1) {} "
                              "~Spare() { puts(\"\"); }\n"
                              "bool operator()(int n) const { return n < count; } int count; };\nint gap("}}),
                is_unchanged());
}

TEST(Disguise, SmallRewritesKeepEveryShape) {
    EXPECT_EQ(
        shapes_with({{"for (int index = 0; index < items.size(); index++) {",
                      "long index = 0; while (items.size() > index) {"},
                     {"if (size > high) high = size; else low = std::min(low, size);",
                      "if (size <= high) low = std::min(low, size); else high = size; index = index + 1;"},
                     {"item.second == low", "low == static_cast<int>(item.second)"}}),
        shapes_with({}));
}

TEST(Fingerprint, ChangesWithWhatTheCodeDoes) {
    for (const Edits& edits :
         {Edits{{"std::min", "std::max"}}, Edits{{"ends.high - ends.low", "ends.high + ends.low"}},
          Edits{{"100", "99"}}, before_the_loop("low += 2;"),
          before_the_loop("int* place = &low; *place = 1;"),
          before_the_loop("int got = scanf(\"%d\", &low);")})
        EXPECT_NE(shapes_with(edits), shapes_with({})) << edits.front().second;
}

TEST(Fingerprint, SurvivesMostOfCodeThatDoesNotCompile) {
    const std::vector<std::uint64_t> whole = hashes_with({});
    for (const Edits& edits : {Edits{{"int low = 100;", "int low = 100"}},
                               Edits{{"ends.low; }", "ends.low;"}}, Edits{{"(low, size);", "(low, size;"}}}) {
        std::vector<std::uint64_t> kept;
        std::ranges::set_intersection(whole, hashes_with(edits), std::back_inserter(kept));
        EXPECT_GT(kept.size(), whole.size() * 3 / 4) << edits.front().second;
    }
}

TEST(Fingerprint, KeepsAFileInWhichNoEntranceIsKnown) {
    EXPECT_THAT(hashes_with({{"int spread(", "int renamed("}}), is_unchanged());
}

TEST(Fingerprint, LeavesOutAnOverloadThatTheCompilerFoundUnreached) {
    const Work work{.files = {{"spread.h", spread + "int gap(int a, int b) { return a * b - 7; }\nEnds "
                                                    "operator-(Ends e) { return {-e.high, -e.low}; }"}},
                    .judged_files = {"spread.h"},
                    .reached = {"spread.h:4:5", "spread.h:5:30"}};
    EXPECT_THAT(Fingerprinter::for_corpus({}).fingerprint_of(work).code_hashes(), is_unchanged());
}

TEST(Fingerprint, OfAnyDepthOfNestingIsTakenWithoutACrash) {
    for (const char* piece : {"(", "{", "f(", "if (a) ", "a + ", "a.", "[]{", "T<(", "struct A {",
                              "template <", "a ? ", "-", "A::", "const ", "M("}) {
        std::string text = "#define M(x) x x M(x)\nint spread() { ";
        for (int count = 0; count < 3000; ++count) text += piece;
        EXPECT_LE(print_of({{"deep.h", text + std::string(3000, ')')}}).passages.size(), 1) << piece;
    }
}

}  // namespace
}  // namespace grader
