#include "cohort/small_class.h"
#include "support/text.h"

namespace grader {

class Moodle : public SmallClass {
protected:
    Moodle() {
        request.term = late_term();
        request.part = order.part = "a";
    }

    /// Each row is number|name|status|the extra column|the day of December at 10:00.
    static std::string worksheet(const std::string& extra, const Rows& people) {
        std::string text =
            "Identifier,Full name,Email address,Status," + extra +
            ",Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)\n";
        for (const std::string& person : people) {
            const Rows cells = lines_of(replaced(person, "|", "\n"));
            text += fmt::format(
                "Participant {},{},{}@x.org,\"{}\",\"{}\",,10.00,Yes,\"{} December 2016, 10:00 AM\",-\n",
                cells[0], cells[1], lower_case(cells[1]), cells[2], cells[3], cells[4]);
        }
        return text;
    }

    MarkOutcome mark_with(const std::string& sheet, const std::vector<Packed>& files) {
        request.rosters = {file("worksheet.csv", sheet)};
        return mark(files);
    }

    static Packed upload(const std::string& owner, const std::string& text) {
        return {owner + "_assignsubmission_file/shapes.h", text};
    }

    /// "id status total" for each student.
    Rows totals() const {
        Rows found;
        for (const std::string& row : rows()) {
            const Rows cells = lines_of(replaced(row + "\n", ",", "\n"));
            found.push_back(
                trimmed(cells[0].substr(0, cells[0].find('@')) + " " + cells[2] + " " + cells.back()));
        }
        return found;
    }

    const std::string teams =
        worksheet("Group", {"11|Ann|Submitted|Red/Pink|7", "12|Bob|Submitted|Blue|7",
                            "13|Cy|Submitted|Blue|8", "14|Di|Submitted|Default group|7"});
    const std::vector<Packed> teams_work = {upload("RedPink_13", "4"), upload("Blue_11", "10"),
                                            upload("Default group_", "6")};
};

TEST_F(Moodle, ATeamsMarksGoToItsMembersAndNeverByItsNumber) {
    mark_with(teams, teams_work);
    EXPECT_THAT(totals(), ElementsAre("ann marked 4", "bob marked 10", "cy marked 9", "di marked 6"));
    mark_with(teams, {teams_work[0], teams_work[1], teams_work[2], upload("Green_12", "1")});
    EXPECT_THAT(totals(), ElementsAre("12 needs_review 1", "ann marked 4", "bob marked 10", "cy marked 9",
                                      "di marked 6"));
}

TEST_F(Moodle, ATeamGetsOnePageWithNothingPersonalOnIt) {
    mark_with(teams, teams_work);
    adjust("bob@x.org,area,2,Was absent\n");
    exported("moodle", teams);
    const auto pages = exported_feedback();
    EXPECT_EQ(pages.size(), 2);
    EXPECT_THAT(account, HasSubstr("to file the feedback with for di@x.org;"));
    EXPECT_THAT(pages.at("Blue_11_assignsubmission_file/feedback.html"),
                AllOf(HasSubstr("<b>10</b>"), Not(HasSubstr("absent")), Not(HasSubstr("bob"))));
    EXPECT_THAT(account, AllOf(HasSubstr("Filled in 4 of 4"), HasSubstr("Upload the worksheet first")));
}

TEST_F(Moodle, TeamsThatWereMarkedWithoutTheWorksheetAreNotExportedAsStudents) {
    request.term = "";
    mark(teams_work);
    EXPECT_THAT([&] { exported("moodle", teams); }, is_refused_with("is a team"));
    mark_with(teams, teams_work);
    EXPECT_THAT(totals(), ElementsAre("ann marked 4", "bob marked 10", "cy marked 10", "di marked 6"));
}

TEST_F(Moodle, WorkUnderAnotherNameAsksForReview) {
    mark_with(worksheet("Marker", {"1|Ann|Submitted|x|7", "2|Zoë|Submitted|x|7"}),
              {upload("Red Team_1", "4"), upload("Group B-ZOE_2", "5")});
    EXPECT_THAT(totals(), ElementsAre("ann needs_review 4", "zoë marked 5"));
}

TEST_F(Moodle, ItsExtensionsOverridesAndDraftsCount) {
    const std::vector<Packed> work = {upload("Ann_1", "10"), upload("Bob_2", "10"), upload("Cy_3", "10"),
                                      upload("Di_4", "10")};
    const std::string usual = "Wednesday, 7 December 2016, 11:00 PM";
    const std::string sheet =
        worksheet("Due date", {"1|Ann|Submitted for grading - Graded - Extension granted until: Friday, 9 "
                               "December 2016, 11:00 AM|" +
                                   usual + "|9",
                               "2|Bob|Submitted for grading|Thursday, 8 December 2016, 9:00 AM|9",
                               "3|Cy|Draft (not submitted)|" + usual + "|7",
                               "4|Di|Submitted|5 December 2016, 9:00 AM|7"});
    EXPECT_THAT(mark_with(sheet, work).summary.warnings,
                ElementsAre(HasSubstr("due date for di@x.org is before")));
    const Rows wanted = {"ann marked 10", "bob marked 8", "cy needs_review 10", "di marked 10"};
    EXPECT_EQ(totals(), wanted);

    mark_with(worksheet("Marker", {"1|Ann|Submitted|x|9", "2|Bob|Submitted|x|9",
                                   "3|Cy|Draft (not submitted)|x|7", "4|Di|Submitted|x|7"}),
              work);
    EXPECT_EQ(totals(), wanted);
    mark_with("id,extension\nann@x.org,none\n", work);
    EXPECT_EQ(totals()[0], "ann marked 8");
}

TEST_F(Moodle, LockedRowsAndGradesOffTheScaleAreNotCountedAsFilledIn) {
    const std::string sheet = worksheet("Marker", {"1|Ann|Submitted|x|7", "2|Bob|Submitted|x|7"});
    mark_with(sheet, {upload("Ann_1", "10"), upload("Bob_2", "7")});
    std::string locked = sheet;
    locked.replace(locked.rfind("Yes"), 3, "No");
    for (const std::string& changed :
         {locked, replaced(replaced(sheet, "Maximum grade", "Scale"), "10.00", "\"0\n5\n10\"")}) {
        EXPECT_THAT(exported("moodle", changed),
                    AllOf(HasSubstr("ann@x.org,Submitted,x,10,"), HasSubstr("bob@x.org,Submitted,x,,")));
        EXPECT_THAT(account,
                    AllOf(HasSubstr("Filled in 1 of 2"), HasSubstr("nothing was filled in for bob@x.org")));
        EXPECT_EQ(exported_feedback().size(), 1);
    }
}

TEST_F(Moodle, BlindMarksAndDecisionsSurviveTheReveal) {
    const std::string blind =
        "Identifier,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)\n"
        "Participant 1,Submitted,,10,7 December 2016 10:00,-\nParticipant 2,Submitted,,10,7 December 2016 "
        "10:00,-\n";
    // Ann's ID number is Bob's participant number.
    const std::string revealed = worksheet("ID number", {"1|Ann|Submitted|2|7", "2|Bob|Submitted|77|7"});
    const std::vector<Packed> work = {upload("Participant_1", "4"), upload("Participant_2", "5")};
    mark_with(blind, work);
    adjust("1,area,9,Close\n2,area,3,Less\n");
    EXPECT_THAT(exported("moodle", revealed),
                AllOf(HasSubstr("Submitted,2,9,"), HasSubstr("Submitted,77,3,")));
    EXPECT_THAT([&] { mark_with(revealed, work); }, is_refused_with("is now another student's ID number"));
    EXPECT_THAT(mark_with(replaced(revealed, "\"2\"", ""), work).summary.losses, IsEmpty());
    EXPECT_THAT(totals(), ElementsAre("77 marked 3", "ann marked 9"));
    EXPECT_THAT(exported("moodle", blind), AllOf(HasSubstr("1,Submitted,9,"), HasSubstr("2,Submitted,3,")));
}

TEST_F(Moodle, AnOlderWorksheetInAnotherLanguageIsReadByItsOrder) {
    const std::string sheet =
        "Identifiant;Nom complet;Adresse de courriel;Département;Statut;Groupe;Note;Note maximale;Modifiable;"
        "Remis le;Noté le;Commentaires\n"
        "Participant1;Ann;ann@x.org;Maths;Remis;Rouge;;10,00;Oui;jeudi 8 décembre 2016, 01:00;-;\n"
        "Participant2;Bob;bob@x.org;Maths;Remis - Prolongation accordée jusqu'au : lundi 12 décembre 2016, "
        "23:00;Rouge;;10,00;Non;jeudi 8 décembre 2016, 01:00;-;-\n"
        "Participant3;Cy;cy@x.org;Droit;Brouillon (non remis);Bleu;;10,00;Oui;mardi 6 décembre 2016, "
        "01:00;-;\n";
    const std::vector<Packed> work = {upload("Rouge_3", "5"), upload("Bleu_1", "7")};
    for (const char* first : {"Identifiant", "Identifier"}) {
        mark_with(replaced(sheet, "Identifiant", first), work);
        EXPECT_THAT(totals(), ElementsAre("ann marked 4.5", "bob marked 5", "cy needs_review 7"));
    }
    order.allow_open_reviews = true;
    EXPECT_THAT(exported("moodle", sheet),
                AllOf(HasSubstr("Remis;Rouge;\"4,5\";"), HasSubstr("23:00\";Rouge;;"), HasSubstr("Bleu;7;")));
    EXPECT_THAT([&] { mark_with(replaced(sheet, "Statut", "Situation"), work); },
                is_refused_with("head it 'Status'"));
}

TEST_F(Moodle, TheStatusIsFoundWhateverFieldsAndPluginsSurroundIt) {
    for (const std::string fields : {"", "Maths;", "Maths - Stats;Leeds;0113 496 0000;", ";"}) {
        const auto row = [&](const std::string& start, const std::string& status, const std::string& due) {
            return fmt::format(
                "Uczestnik{};{}{} -  - ;;{} 2016 23:00 PM;;;10,00;Nowe, do oceny;Tak;"
                "piątek 9 grudnia 2016 00:15 AM;Tekst;-;\n",
                start, fields, status, due);
        };
        const std::string usual = "środa 7 grudnia";
        const std::string headings =
            "A;B;C;D;" + std::string(std::ranges::count(fields, ';'), ';') + "E;F;G;H;I;J;K;L;M;N;O;P\n";
        mark_with(headings +
                      row("1;Ann;ann1;ann@x.org", "Przesłane - Do piątek 9 grudnia 2016 - 13:00 PM", usual) +
                      row("2;Bob;bob2;bob@x.org", "Przesłane", "piątek 9 grudnia") +
                      row("3;Cy;cy3;cy@x.org", "Przesłane - 1 dzień 1 godz. po terminie", usual),
                  {upload("Ann_1", "10"), upload("Bob_2", "10"), upload("Cy_3", "10")});
        EXPECT_THAT(totals(), ElementsAre("ann1 marked 10", "bob2 marked 10", "cy3 marked 8")) << fields;
    }
}

TEST_F(Moodle, AnUploadHasTimesThatMoodleCanReadAndNoCommentOrOldGrade) {
    const std::string headings = "ID,Name,E-Mail,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet";
    const auto row = [](const std::string& who, const std::string& grade, const std::string& graded) {
        return fmt::format("Teilnehmer/in{},Abgegeben,{},10,Ja,7. Dezember 2016 10:00,{}", who, grade,
                           graded);
    };
    const std::string sheet =
        headings + ",Feedback als Kommentar\n" +
        row("1,Ann,ann@x.org", "4", "\"Dienstag, 20. Dezember 2016, 17:44\",Gut gemacht\n") +
        row("2,Bob,bob@x.org", "3", "-,\n");
    mark_with(sheet, {upload("Ann_1", "9")});
    EXPECT_EQ(exported("moodle", sheet), headings + "\n" + row("1,Ann,ann@x.org", "9", "2016-12-20 17:44\n") +
                                             row("2,Bob,bob@x.org", "", "-\n"));
    EXPECT_THAT(account,
                AllOf(HasSubstr("'Feedback als Kommentar' was left out"), HasSubstr("west of the server")));
}

TEST_F(Moodle, LatenessIsCheckedAgainstItsOwnStatus) {
    const auto standing = [&](const std::string& remark, const std::string& time) {
        mark_with("Identifier,Status,Grade,Last modified (submission)\nParticipant 1,Submitted for grading" +
                      remark + " -  - ,,2016-12-" + time + "\n",
                  {upload("Ann_1", "10")});
        return totals().front();
    };
    EXPECT_EQ(standing("", "07 23:00"), "1 marked 10");
    EXPECT_EQ(standing(" - 30 secs late", "07 23:00"), "1 marked 9");
    EXPECT_EQ(standing(" - 1 day late", "08 23:20"), "1 marked 8");
    EXPECT_EQ(standing(" - 13 hours 45 mins late - Graded", "08 12:45"), "1 marked 9");
    // The teacher's profile is an hour to the east.
    EXPECT_EQ(standing(" - 13 hours 45 mins late", "08 13:45"), "1 marked 9");
    EXPECT_EQ(standing(" - 23 hours 30 mins late", "08 23:30"), "1 needs_review 8");
    EXPECT_EQ(standing("", "07 23:41"), "1 needs_review 10");
    EXPECT_THAT(output("reviews.csv"), HasSubstr("set your time zone to Europe/London"));
    // Five hours to the west.
    EXPECT_EQ(standing(" - 2 hours late", "07 20:00"), "1 needs_review 10");

    request.rosters.push_back(file("times.csv", "id,submitted\n1,2016-12-08 01:00\n"));
    mark_again();
    EXPECT_THAT(totals(), ElementsAre("1 marked 9"));
}

TEST_F(Moodle, DueDatesThatAreAllLateArePointedOut) {
    const std::string sheet = worksheet("Due date", {"1|Ann|Submitted|8 December 2016, 12:00 AM|7"});
    EXPECT_THAT(mark_with(sheet, {upload("Ann_1", "10")}).summary.warnings,
                ElementsAre(HasSubstr("time zone")));
}

TEST_F(Moodle, ABlindWorksheetInAnotherLanguageHasItsDueDateAmongTheOverrides) {
    const std::string head =
        "ID,Status,Abgabebeginn,Fällig,Letzte Abgabe,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet\n";
    const auto row = [](const std::string& number, const std::string& dates) {
        return "Teilnehmer/in" + number + ",Abgegeben," + dates +
               ",,10,Ja,\"Freitag, 9. Dezember 2016, 10:00\",-\n";
    };
    const std::vector<Packed> work = {upload("Teilnehmer in_1", "10"), upload("Teilnehmer in_2", "10")};
    mark_with(head + row("1", "-,\"Samstag, 10. Dezember 2016, 10:00\",-") + row("2", "-,-,-"), work);
    EXPECT_THAT(totals(), ElementsAre("1 marked 10", "2 marked 8"));
    EXPECT_THAT([&] { mark_with(replaced(head, "Abgabebeginn,", "") + row("1", "-,-"), work); },
                is_refused_with("head that one 'Due date'"));
}

TEST_F(Moodle, ATimeThatTheClockShowsTwiceAsksForReviewIfItDecidesThePenalty) {
    request.term =
        file("clocks.toml", replaced(read_file(late_term()), "2016-12-07 23:00", "2016-10-29 01:30"));
    mark_with("id,submitted\n1,2016-10-30 01:45\n2,2016-10-30 01:15\n3,2016-10-30 01:45+01:00\n",
              {{"1/shapes.h", "10"}, {"2/shapes.h", "10"}, {"3/shapes.h", "10"}});
    EXPECT_THAT(totals(), ElementsAre("1 needs_review 9", "2 marked 9", "3 marked 9"));
}

}  // namespace grader
