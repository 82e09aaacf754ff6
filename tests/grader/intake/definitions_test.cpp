#include "intake/text/definitions.h"

#include <gmock/gmock.h>

namespace grader {

using testing::ElementsAre;

TEST(Definitions, AreFunctionsMembersAndLambdasWithABody) {
    EXPECT_THAT(functions_defined_in(R"(
        #define TWICE(x) { x; x; }
        int declared(int);  // int commented() {}
        int table[] = {1, 2};
        namespace shapes { std::pair<int, int> area(int n) { if (n) { return {}; } } }
        struct Box { Box() : side{1} {} int size() const { return side; } int side; };
        auto twice = [](int n) { return n + n; };)"),
                ElementsAre("Box", "area", "size", "twice"));
}

TEST(Definitions, AreFoundAfterABraceThatIsNeverClosed) {
    EXPECT_THAT(functions_defined_in("int f() {\n    if (x) {\n    return 1;\n}\nint g() {\n}\n"),
                ElementsAre("f", "g"));
}

TEST(Definitions, AreSoughtInClassesNestedToAnyDepth) {
    std::string nested;
    for (int depth = 0; depth < 20'000; ++depth) nested += "struct A{";
    EXPECT_THAT(functions_defined_in(nested + std::string(20'000, '}') + ";int f(){}"), ElementsAre("f"));
}

TEST(Definitions, OfMainOrAnOperatorDoNotMakeTwoFilesAlike) {
    const std::string common = "int main() {} bool operator==(A, A) {} ";
    EXPECT_FALSE(share_a_definition(common + "int f() {}", common + "int g() {}"));
    EXPECT_TRUE(share_a_definition(common + "int f() {}", "long f(int) {}"));
}

}  // namespace grader
