#include <fmt/format.h>

#include "cohort/import/sheets/csv.h"
#include "cohort/small_class.h"
#include "sandbox/process.h"
#include "support/text.h"

namespace grader {
namespace {

/// A class of checkouts. Part a is due on 7 December 2016 at 23:00, and part b a week later.
class Repositories : public SmallClass {
protected:
    Repositories() {
        request.part = "a";
        request.term = late_term();
        fs::create_directories(download);
    }

    /// Runs a script in the student's checkout, in which `save DAY TEXT [FILE]` commits at noon on that day.
    void in_checkout(const std::string& name, const std::string& script) const {
        const std::string start = R"x(
            export GIT_AUTHOR_NAME=Nobody GIT_AUTHOR_EMAIL=nobody@example.org
            export GIT_COMMITTER_NAME=Nobody GIT_COMMITTER_EMAIL=nobody@example.org
            on() { GIT_AUTHOR_DATE=2016-12-$1T12:00Z GIT_COMMITTER_DATE=2016-12-$1T12:00Z "${@:2}"; }
            save() { echo "$2" >"${3:-shapes.h}"; git add --all; on "$1" git commit -qm Work; }
            pushed() { git tag "submit/2016-12-$1T12-00-00Z-$(git rev-parse --short HEAD)"; }
            [[ -d $1 ]] || git init -q -b main "$1"
            cd "$1"
        )x";
        const Finished finished = run({.command = {"/bin/bash", "-ec", start + script, "-", name},
                                       .environment = {"HOME=" + scratch.path().string()},
                                       .folder = download},
                                      ample_budget);
        ASSERT_TRUE(finished.succeeded()) << finished.errors;
    }

    /// "STATUS TOTAL" for Ann, who is the class's one student. It is "in doubt" if there is a note of the
    /// kind that real scoring turns into a review where marks are lost.
    std::string outcome_of(const std::string& script) {
        in_checkout("ann", script);
        warnings = mark_again().summary.warnings;
        const Cells cells = parse_csv(rows().at(0), ',', /*keep_spaces=*/false).rows.at(0);
        const std::string stored = output("results/ann.json");
        const bool has_doubt = mentions(stored, "other_copies") || mentions(stored, "submodule");
        return cells.at(2) + " " + cells.back() + (has_doubt ? ", in doubt" : "");
    }

    std::string term_without_policy() const {
        return file("term.toml", "schema = 1\ntimezone = 'UTC'\n[deadlines." + assignment.id +
                                     "]\na = 2016-12-07 23:00:00\nb = 2016-12-14 23:00:00\n");
    }

    std::string feedback() const { return output("feedback/ann.html"); }

    std::vector<std::string> warnings;
};

TEST_F(Repositories, WorkIsMarkedAsItStoodAndLaterCommitsAreNamed) {
    EXPECT_EQ(outcome_of("save 01 3; save 06 6; save 09 10; git rev-parse --short HEAD >../../last"),
              "marked 6");
    EXPECT_THAT(feedback(),
                AllOf(HasSubstr("own date was used"),
                      HasSubstr(trimmed(read_file(scratch.path() / "last")) + " (2016-12-09 12:00 GMT)")));
    EXPECT_THAT(warnings, ElementsAre("later commits to part a were not marked for ann",
                                      HasSubstr("which a student can set, were used for ann")));
}

TEST_F(Repositories, EachPartHasItsOwnDeadline) {
    request.part = "";
    EXPECT_EQ(outcome_of("save 06 6; save 09 10; save 10 4 Sums.h; save 15 5 Sums.h"), "marked 10");
}

TEST_F(Repositories, AnExtensionOrATimeOnTheRosterTakesInALaterCommit) {
    request.rosters = {file("roster.csv", "id,submitted\nann,2016-12-09 12:00\n")};
    EXPECT_EQ(outcome_of("save 06 6; save 09 10; save 12 1"), "marked 8");
    request.rosters = {file("roster.csv", "id,submitted,extension\nann,,3 days\n")};
    EXPECT_EQ(outcome_of(""), "marked 10");
}

TEST_F(Repositories, WithoutADeadlineTheFilesAreMarkedAsTheyLie) {
    request.term = "";
    EXPECT_EQ(outcome_of("save 06 6; echo 7 >shapes.h"), "marked 7");
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Repositories, WorkThatIsAllLateHasThePenaltyOfItsLastChange) {
    EXPECT_EQ(outcome_of("save 01 Hello README; save 09 5; save 09 10; save 20 Bye README"), "marked 8");
    request.term = term_without_policy();
    EXPECT_EQ(outcome_of(""), "needs_review 10");
}

TEST_F(Repositories, ThePlatformsTimeBeatsACommitsDate) {
    EXPECT_EQ(outcome_of("save 20 6; pushed 06; save 05 10; pushed 09"), "marked 6");
    EXPECT_THAT(feedback(), HasSubstr("Classroom 50 recorded when it was pushed"));
}

TEST_F(Repositories, ACommitThatThePlatformNeverSawIsInDoubt) {
    EXPECT_EQ(outcome_of("save 05 6; pushed 05; save 06 10"), "marked 6, in doubt");
}

TEST_F(Repositories, APushThatTheCloneLacksAsksForReview) {
    EXPECT_EQ(outcome_of(R"(save 05 10; pushed 05; echo '{"schema": "classroom50/result/v1",
        "submission": "submit/2016-12-06T12-00-00Z-0123456", "commit": "https://example.org/commit/0123456"}' >result.json)"),
              "needs_review 10");
}

TEST_F(Repositories, ADateBeforeItsParentsAsksForReview) {
    EXPECT_EQ(outcome_of("save 09 6; save 06 10"), "needs_review 10");
}

TEST_F(Repositories, WorkThatWasRebasedAfterTheDeadlineIsInDoubt) {
    EXPECT_EQ(outcome_of("save 01 3; save 06 10; on 09 git commit -q --amend --no-edit"),
              "marked 3, in doubt");
}

TEST_F(Repositories, WorkOnAnotherBranchIsInDoubt) {
    EXPECT_EQ(outcome_of("save 01 3; git switch -qc mine; save 02 9; git switch -q main"),
              "marked 3, in doubt");
    EXPECT_THAT(feedback(), HasSubstr("of mine (2016-12-02 12:00 GMT, in time) has another shapes.h"));
}

TEST_F(Repositories, ABranchThatIsMergedLateOrBehindIsNoRival) {
    EXPECT_EQ(
        outcome_of(R"(save 01 3; git switch -qc notes; save 02 Hello README; git switch -qc late; save 09 9
                            git switch -q main; save 03 4)"),
        "marked 4");
}

TEST_F(Repositories, WorkThatIsOnlyOnAnotherBranchAsksForReviewWithNoDeadlineToo) {
    request.term = "";
    EXPECT_EQ(outcome_of("save 01 Hello README; git switch -qc mine; save 02 9; git switch -q main"),
              "needs_review ");
}

TEST_F(Repositories, WorkThatWasMergedAfterTheDeadlineAsksForReview) {
    EXPECT_EQ(outcome_of(R"(save 01 Hello README; git switch -qc mine; save 02 10; git switch -q main
                            on 08 git merge -q --no-ff --no-edit mine)"),
              "needs_review 9");
}

TEST_F(Repositories, ASubmoduleThatWasNotClonedIsInDoubt) {
    EXPECT_EQ(
        outcome_of(
            R"x(save 01 3; mkdir mine; git update-index --add --cacheinfo "160000,$(git rev-parse HEAD),mine"
                            on 02 git commit -qm Submodule)x"),
        "marked 3, in doubt");
}

TEST_F(Repositories, AShallowCloneOfLateWorkAsksForReview) {
    EXPECT_EQ(outcome_of("save 01 3; save 08 10; git rev-parse HEAD >.git/shallow"), "needs_review 9");
}

TEST_F(Repositories, FilesThatNoCommitHoldsAskForReviewWithOrWithoutALatePolicy) {
    EXPECT_EQ(outcome_of("save 01 3; echo 10 >shapes.h"), "needs_review 10");
    request.term = term_without_policy();
    EXPECT_EQ(outcome_of(""), "needs_review 10");
}

TEST_F(Repositories, ACommentInTheStarterIsNoWorkInTime) {
    EXPECT_EQ(outcome_of("save 01 '// Ann'; save 08 10"), "marked 9");
}

TEST_F(Repositories, LaterWorkIsNotedForScoringToWeigh) {
    EXPECT_EQ(outcome_of("save 01 0; save 08 10"), "marked 0");
    EXPECT_THAT(output("results/ann.json"), HasSubstr("later_work"));
}

TEST_F(Repositories, LateWorkThatWasChangedLaterStillAsksForReview) {
    EXPECT_EQ(outcome_of("save 08 10; save 20 '10 // Tidy.'"), "needs_review 0");
}

TEST_F(Repositories, LateWorkThatWasMergedLaterStillAsksForReview) {
    EXPECT_EQ(outcome_of(R"(save 01 Hello README; git switch -qc mine; save 08 10; git switch -q main
                            on 10 git merge -q --no-ff --no-edit mine)"),
              "needs_review 7");
}

TEST_F(Repositories, LateWorkThatWasRebasedLaterStillAsksForReview) {
    EXPECT_EQ(outcome_of("save 01 Hello README; save 08 10; on 10 git commit -q --amend --no-edit"),
              "needs_review 7");
}

TEST_F(Repositories, AnEarlierCommitWithTheSamePenaltyAsksForNoReview) {
    EXPECT_EQ(outcome_of("save 01 Hello README; save 25 5; save 28 10"), "marked 0");
}

TEST_F(Repositories, ARostersTimeThatOnlyAddsAPenaltyAsksForReview) {
    request.rosters = {file("roster.csv", "id,submitted\nann,2016-12-08 12:00\n")};
    EXPECT_EQ(outcome_of("save 06 10; save 12 3"), "needs_review 9");
}

TEST_F(Repositories, ACloneWithinTheStudentsFolderHasItsHistoryRead) {
    in_checkout("ann/repository", "save 06 6; save 09 10");
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,6,,6,,6,0,6"));
}

TEST_F(Repositories, OneWithNoRecordOfAPushAsksForReviewWhereMostHaveOne) {
    for (const char* name : {"bob", "cy"}) in_checkout(name, "save 05 6; pushed 05; git pack-refs --all");
    EXPECT_EQ(outcome_of("save 05 10"), "needs_review 10");
}

TEST_F(Repositories, ADamagedHistoryAsksForReview) {
    EXPECT_EQ(outcome_of("save 01 3; save 09 10; rm -rf .git/objects/*"), "needs_review 10");
}

TEST_F(Repositories, NoHookFilterSettingOrAlternateOfTheStudentsTakesEffect) {
    EXPECT_EQ(outcome_of(R"x(echo '* filter=mine diff=mine' >.gitattributes; save 01 3; save 09 10
        printf '#!/bin/sh\ntouch "%s/ran"\n' "$HOME" >.git/tell; chmod +x .git/tell
        for key in core.fsmonitor core.pager filter.mine.smudge filter.mine.clean diff.mine.textconv gpg.program; do
            git config "$key" "$PWD/.git/tell"
        done
        git config log.showSignature true; git replace HEAD~ HEAD || true
        for hook in post-checkout reference-transaction; do cp .git/tell ".git/hooks/$hook"; done)x"),
              "marked 3");
    EXPECT_FALSE(fs::exists(scratch.path() / "ran"));

    in_checkout("bob", "git clone -q --shared ../ann ../../copy; rm -rf .git; mv ../../copy/.git .");
    mark_again();
    EXPECT_THAT(rows().at(1), testing::StartsWith("bob,,needs_review,,"));
}

TEST_F(Repositories, AnArchiveOfTheClassGivesTheSameMarks) {
    in_checkout("ann", "save 06 6; git gc -q; save 09 10; tar -czf ../../class.tgz -C ../.. class");
    download = scratch.path() / "class.tgz";
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,6,,6,,6,0,6"));
}

TEST_F(Repositories, FoldersAreMatchedToTheRosterByWhatFollowsTheirCommonStart) {
    in_checkout("cs-1-shapes-ann", "save 01 3");
    in_checkout("cs-1-shapes-mary-ann", "save 01 4");
    mark_again();
    adjust("cs-1-shapes-ann,area,5,Close enough\n");
    request.rosters = {
        file("roster.csv",
             "username,first_name,last_name,email,section,github_id,role\n"
             "Ann,Ann,Ash,,,1,student\nmary-ann,Mary,Oak,,,2,\n,Not,Joined,new@example.org,,,\n")};
    mark_again();
    EXPECT_THAT(rows(), testing::UnorderedElementsAre("Ann,Ann Ash,marked,5,,5,,5,0,5",
                                                      "mary-ann,Mary Oak,marked,4,,4,,4,0,4",
                                                      HasSubstr("not_submitted")));
}

TEST_F(Repositories, ClassroomsOwnFileGivesTheIdsWithoutARoster) {
    in_checkout("cs-1-shapes-mary-ann",
                "printf 'classroom: cs-1\\nassignment: shapes\\n' >.classroom50.yaml; save 01 4");
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("mary-ann,,marked,4,,4,,4,0,4"));
}

TEST_F(Repositories, ALoneFolderThatMayBeAStrangersAsksForReview) {
    in_checkout("cs-shapes-mary-ann", "save 01 4");
    request.rosters = {file("roster.csv", "id\nann\n")};
    mark_again();
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("ann,,needs_review")));
}

TEST_F(Repositories, TwoReadingsOfTheNamesAreRefused) {
    in_checkout("cs-shapes-mary-ann", "save 01 4");
    request.rosters = {file("roster.csv", "id\nann\nmary-ann\n")};
    EXPECT_THAT([&] { mark_again(); }, is_refused_with("'cs-shapes-' or 'cs-shapes-mary-'"));
}

TEST_F(Repositories, AGroupsRepositoryGoesToItsMembers) {
    in_checkout("cs-shapes-group-1", "save 01 4; save 09 10");
    request.rosters = {file("roster.csv", "username,group\nann,group-1\nbob,group-1\n")};
    request.groups = true;
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,4,,4,,4,0,4", "bob,,marked,4,,4,,4,0,4"));
}

}  // namespace
}  // namespace grader
