#include "delivery/shell.h"

namespace grader {
namespace {

using testing::HasSubstr;

/// With a made-up bundle, whose grader only prints its arguments.
class Installer : public ShellTest {
protected:
    void SetUp() override {
        output_of(
            R"x(mkdir -p top/bin; printf '#!/bin/sh\necho bundled "$@"\n' > top/bin/grader; chmod +x top/bin/grader
                      tar -czf g.tar.gz top; sha256sum g.tar.gz > g.tar.gz.sha256)x");
    }

    void write_kit(const std::string& options) {
        output_of(
            R"x(grader kit --course "$SOURCE" --assignment golf --out "my kit" --grader-url "file://$PWD/g.tar.gz" )x" +
            options);
    }

    /// Where no grader is installed.
    const std::string bare = R"(unset XDG_CACHE_HOME; PATH=${PATH#*:}; )";
};

TEST_F(Installer, FetchesOnceAndThenNeedsNeitherTheAddressNorTheDownload) {
    write_kit("");
    EXPECT_EQ(output_of(bare + R"("my kit/check" --part "a b")"), "bundled check --part a b\n");
    EXPECT_EQ(output_of(bare + R"(rm -r g.tar.gz* .cache; "my kit/check")"), "bundled check\n");
}

TEST_F(Installer, UsesThePinnedBundleWhateverElseIsInstalledAndKeepsItsDownload) {
    write_kit(R"x(--grader-digest "$(cut -c-64 g.tar.gz.sha256)")x");
    EXPECT_EQ(output_of(R"(unset XDG_CACHE_HOME; "my kit/check")"), "bundled check\n");
    EXPECT_EQ(output_of(bare + R"(rm -r g.tar.gz* .local; "my kit/check")"), "bundled check\n");
}

TEST_F(Installer, InstallsNothingThatHasAnotherDigest) {
    write_kit("");
    const Finished finished = sh(bare + R"(echo more >> g.tar.gz; "my kit/check")");
    EXPECT_EQ(finished.exit.code, 3);
    EXPECT_THAT(finished.errors, HasSubstr("does not have the digest"));
    EXPECT_THAT(files_below(here() / ".local"), testing::IsEmpty());
}

TEST_F(Installer, PinsTheBundleThatItIsGiven) {
    EXPECT_THAT(
        output_of(R"(grader kit --course "$SOURCE" --assignment golf --out kit \
                             --grader-url https://example.org/s/AbC/download --grader-package g.tar.gz)"),
        HasSubstr("only the bundle with the digest " + read_file(here() / "g.tar.gz.sha256").substr(0, 64)));
    EXPECT_EQ(output_of(bare + "GRADER_URL=$PWD/g.tar.gz kit/check trace"), "bundled trace\n");
}

TEST_F(Installer, AKitThatABundleMakesAcceptsOnlyThatBundle) {
    output_of(R"x(cmake --install "$BUILD" --prefix real
                  (cd top; bash ../real/share/grader/kit/digest-of-files) > real/share/grader/bundle-digest
                  real/bin/grader kit --course "$SOURCE" --assignment golf --out kit --grader-url "file://$PWD/later"
                  touch top/more; tar -czf later top)x");
    EXPECT_THAT(sh(bare + "kit/check").errors, HasSubstr("is not the bundle that made this kit"));
    EXPECT_EQ(output_of(bare + "mv g.tar.gz later; kit/check"), "bundled check\n");
}

TEST_F(Installer, TakesAnAddressWithAnyEndingForABundle) {
    output_of(
        R"x(grader kit --course "$SOURCE" --assignment golf --out kit --grader-url "file://$PWD/download"
                  echo '<html>Log in</html>' > download)x");
    EXPECT_THAT(sh(bare + "kit/check").errors, HasSubstr("is a web page and not the bundle"));
    output_of("mv g.tar.gz download");
    EXPECT_EQ(output_of(bare + "kit/check"), "bundled check\n");
}

TEST_F(Installer, ADigestMustBeOneAndNeedsAnAddress) {
    const std::string kit = R"(grader kit --course "$SOURCE" --assignment golf --out kit --grader-digest )";
    EXPECT_THAT(refusal_of(kit + "'$(id)'"), HasSubstr("64 hexadecimal digits"));
    EXPECT_THAT(refusal_of(kit + std::string(64, 'a')), HasSubstr("needs a --grader-url"));
}

class KitForEditors : public ShellTest,
                      public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(KitForEditors, ComesAsAZipWithItsGuideAndGivesClangdNoError) {
    const auto [assignment, file] = GetParam();
    output_of(std::string(R"(grader kit --course "$SOURCE" --out kit.zip --assignment )") + assignment +
              "; cmake -E tar xf kit.zip; test -x check");
    EXPECT_THAT(read_file(here() / "handouts/guide/students.md"), HasSubstr("The style rules"));
    const std::string log =
        output_of(std::string(R"("$LLVM/bin/clangd" --check-lines=1-1 --check=)") + file + " 2>&1");
    EXPECT_THAT(log, HasSubstr("All checks completed, 0 errors"));
    EXPECT_THAT(log, testing::Not(testing::ContainsRegex("\n[EW]\\[|config (error|warning)")));
}

INSTANTIATE_TEST_SUITE_P(, KitForEditors,
                         testing::Values(std::pair("functional", "knights.h"),
                                         std::pair("functional",
                                                   ".kit/tests/functional/visible/knights_test.cpp"),
                                         std::pair("int_list", "src/int_list.cpp")));

}  // namespace
}  // namespace grader
