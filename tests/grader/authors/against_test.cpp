// `grader verify --against`, on a small made-up class.

#include "authors/worked_example.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AgainstAPlainBuild : public WorkedExample {
protected:
    AgainstAPlainBuild() : WorkedExample("plain-build.md") {}
};

TEST_F(AgainstAPlainBuild, TheGuideWorksAsWrittenAndASilentDifferenceFails) {
    run_its_commands();
    EXPECT_THAT(output_of("grader verify --against last_year --format json"),
                AllOf(HasSubstr(R"("setting": "undefined_behaviour")"), HasSubstr(R"("less_from_us": 1)"),
                      Not(HasSubstr("silent"))));
    put("last_year/odd/main.cpp",
        "#include <iostream>\nint main() { std::cout << 9 + __has_feature(address_sanitizer); }");
    const Finished finished = sh("grader verify --against last_year");
    EXPECT_EQ(finished.exit.code, 1);
    EXPECT_THAT(finished.output, HasSubstr("odd  sum: small  (SILENT)"));
}

}  // namespace
}  // namespace grader
