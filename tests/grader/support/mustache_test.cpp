#include "support/mustache.h"

#include <gmock/gmock.h>

#include "support/errors.h"

namespace grader {
namespace {

std::string rendered(std::string_view text) {
    const Fact::List people = {Fact::Table{{"name", "Ann"}},
                               Fact::Table{{"name", "{{top}}"}, {"tags", Fact::List{"x", "y"}}}};
    const auto bracketed = [](std::string_view plain) { return "[" + std::string(plain) + "]"; };
    return rendered_template(
        text, Fact::Table{{"top", "T"}, {"people", people}, {"none", Fact::List()}, {"no", false}},
        {"{{", "}}", bracketed}, "t");
}

TEST(Templates, EscapeOnlyWithTwoBracesAndNeverReadAValueAsATemplate) {
    EXPECT_EQ(rendered("{{top}} {{{top}}}}{{#people}} {{{name}}}{{/people}}"), "[T] T} Ann {{top}}");
}

TEST(Templates, RepeatSectionsAndLookOutwardsForNames) {
    EXPECT_EQ(rendered("{{#people}}{{#tags}}{{.}}{{top}}{{/tags}}{{^tags}}-{{/tags}}{{/people}}"),
              "-[x][T][y][T]");
    EXPECT_EQ(
        rendered("{{#none}}{{^no}}a{{/no}}{{/none}}{{#no}}b{{/no}}{{^none}}c{{/none}}{{^top}}d{{/top}}"),
        "c");
}

TEST(Templates, DropLinesThatHoldOnlyASectionsTag) {
    EXPECT_EQ(rendered("a\n  {{#top}}\nb\n\n{{/top}}\nc\n"), "a\nb\n\nc\n");
}

TEST(Templates, ThatAreMalformedAreFaults) {
    for (const char* text : {"{{#top}}", "{{/top}}", "{{#no}}{{/top}}", "{{top", "{{}}"})
        EXPECT_THROW(rendered(text), Fault) << text;
}

}  // namespace
}  // namespace grader
