#include "cohort/small_class.h"

namespace grader {

class RosterFiles : public SmallClass {
protected:
    MarkOutcome mark_with(const std::string& roster) {
        request.rosters = {file("roster.csv", roster)};
        return mark({{"007/shapes.h", "10"}, {"007/Sums.h", "5"}});
    }

    /// A Moodle worksheet that lists Sam.
    std::string worksheet(const std::string& number, const std::string& time) const {
        return file(number + ".csv",
                    "Identifier,Full name,Email address,Grade,Last modified (submission)\nParticipant " +
                        number + ",Sam,sam@example.org,,\"" + time + "\"\n");
    }
};

TEST_F(RosterFiles, AreReadHoweverTheyWereSaved) {
    std::string utf16 = "\xff\xfe";
    for (const char byte : std::string("id\tname\r\n007\tZo\xeb\r\n")) utf16 += {byte, '\0'};
    for (const std::string& roster :
         Rows{"id,name\n007,Zoë", "\xef\xbb\xbfList, 2016;\r\n\r\n ID ;NAME\r\n007;Zoë\r\n;\r\n",
              "Name,Id\rZo\xeb,\"=\"\"007\"\"\"\r", "sep=;\nid;name\n\n007\u00a0; \"Zoë\"\n", utf16,
              "Last Name,First Name,Username\n,Zoë,007\n",
              "Student,ID,Section\n    Points Possible,,\nZoë,007,x\n"}) {
        mark_with(roster);
        EXPECT_THAT(rows(), ElementsAre("007,Zoë,marked,10,5,10,5,15,0,15")) << roster;
    }
}

TEST_F(RosterFiles, MistakesNameTheirRow) {
    for (const auto& [roster, words] : std::map<std::string, std::string>{
             {"name\nZoe\n", "needs a column 'id'"},
             {"id,name\n1,a\n\n1,b\n", "row 4: 1 is on the roster twice"},
             {"id,name\n,a\n", "row 2: the id is missing"},
             {"id,name\n1,Zoe,Example\n", "row 2: there are more cells than headings"},
             {"id,name\n1,\"Zoe\n2,Sam\n", "row 2: a quotation mark"},
             {"id\n1.23457E+11\n", "has rounded this id"},
             {"id,submitted\n1,07/12/2016 10:00\n", "row 2: '07/12/2016 10:00' is ambiguous"},
             {"id,extension\n1,soon\n", "or give a number of days"},
             {"PK\3\4", "save it from the spreadsheet as CSV"}}) {
        EXPECT_THAT([&] { mark_with(roster); }, is_refused_with(words));
    }
}

TEST_F(RosterFiles, NobodyIsDroppedAndNoNameBecomesAFormula) {
    const MarkOutcome outcome = mark_with("id,name,extention\n7,=1+1\n-x,@a\n");
    EXPECT_THAT(rows(), ElementsAre("'-x,'@a,not_submitted,,,,,,,", "007,,needs_review,10,5,10,5,15,0,15",
                                    "7,'=1+1,not_submitted,,,,,,,"));
    EXPECT_THAT(output("reviews.csv"), HasSubstr("not on the roster, which has '7'"));
    EXPECT_THAT(outcome.summary.warnings, ElementsAre(HasSubstr("nothing was read from 'extention'")));
}

TEST_F(RosterFiles, GiveTimesAndExtensionsThatAreKeptForLaterRuns) {
    request.term = late_term();
    mark_with("id,submitted,submitted_b,extension_a\n007,2016-12-10 09:00,2016-12-15 09:00,1\n");
    EXPECT_THAT(rows(), ElementsAre("007,,marked,10,5,10,5,15,2.5,12.5"));
    request.term = "";
    request.rosters = {};
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("007,,marked,10,5,10,5,15,2.5,12.5"));
    EXPECT_THAT(output("feedback/007.html"), AllOf(HasSubstr("2 days late"), HasSubstr("with an extension")));
}

TEST_F(RosterFiles, ATimeWithoutWorkIsPointedOut) {
    EXPECT_THAT(mark_with("id,submitted\n007,\n008,2016-12-01 10:00\n009,-\n").summary.warnings,
                ElementsAre(testing::EndsWith("has no work, for 008")));
}

TEST_F(RosterFiles, ALatePolicyNeedsTimes) {
    request.term = late_term();
    EXPECT_THAT([&] { mark_with("id\n007\n"); }, is_refused_with("no hand-in times are known"));
    request.rosters = {file("roster.csv", "id,submitted\nann,2016-12-01 10:00\nbob,\n")};
    mark({{"ann/Sums.h", "1"}, {"bob/Sums.h", "1"}});
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("ann,,marked"), HasSubstr("bob,,needs_review")));
}

TEST_F(RosterFiles, EachPartComesFromItsLastAttemptInTimeOrElseItsFirstLateOne) {
    request.term = late_term();
    const auto attempt = [](const std::string& user, const std::string& day, const std::string& name) {
        return "CW_" + user + "_attempt_2016-12-" + day + "-10-00-00_" + name;
    };
    mark({{attempt("ann", "05", "shapes.h"), "5"},
          {attempt("ann", "06", "shapes.h"), "6"},
          {attempt("ann", "13", "shapes.h"), "10"},
          {attempt("ann", "13", "Sums.h"), "3"},
          {attempt("bob", "08", "shapes.h"), "8"},
          {attempt("bob", "09", "shapes.h"), "9"},
          {attempt("bob", "15", "Sums.h"), "5"}});
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,6,3,6,3,9,0,9", "bob,,marked,8,5,8,5,13,1.3,11.7"));
}

TEST_F(RosterFiles, TwoMoodleActivitiesFillOneGradebookEachWithItsOwnTimes) {
    request.term = late_term();
    request.part = "a";
    request.rosters = {worksheet("11", "Wednesday, 7 December 2016, 10:00 PM")};
    mark({{"Sam_11_assignsubmission_file/shapes.h", "10"}});
    EXPECT_THAT(rows(), ElementsAre("sam@example.org,Sam,marked,10,,10,,10,0,10"));

    request.part = "b";
    request.rosters = {};
    EXPECT_THAT([&] { mark({{"Sam_22_assignsubmission_file/Sums.h", "5"}}); },
                is_refused_with("its own grading worksheet"));
    request.rosters = {worksheet("22", "Friday, 16 December 2016, 10:00"),
                       file("more.csv", "id,extension\nSam@example.org,1\n")};
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("sam@example.org,Sam,marked,10,5,10,5,15,0.5,14.5"));
}

TEST_F(RosterFiles, AWorksheetGivenLaterRenamesStudentsAndLeavesNoDoubles) {
    mark({{"Sam_11_assignsubmission_file/shapes.h", "10"}});
    request.rosters = {worksheet("11", "-")};
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("sam@example.org,Sam,marked,10,0,10,0,10,0,10"));
}

}  // namespace grader
