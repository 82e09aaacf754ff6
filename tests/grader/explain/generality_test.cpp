// The catalogue serves every course, so no entry may go by a name that a student or an assignment chose.

#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "course/course.h"
#include "course/table.h"
#include "explain/catalogue.h"
#include "kinds/table.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* catalogue_folder = SOURCE_DIR "/grader/explain/catalogue";

constexpr std::string_view keywords =
    "and auto bool break case catch char class const continue default delete do double else enum explicit "
    "export false float for friend goto if int long namespace new not nullptr operator or private protected "
    "public register return short signed static struct switch template this throw true try union unsigned "
    "using virtual while xor";

/// Those that entries look for in the text of a line that does not compile.
constexpr std::string_view library_names =
    "NULL advance all_of any_of append array begin cerr cin clear copy copy_if count count_if cout data "
    "distance empty end endl find find_if first getline greater insert inserter left length less list map "
    "max min minus move multiplies next none_of npos pair plus pop pop_back push push_back remove reverse "
    "right scanf second set size sort std str string transform vector";

std::vector<std::string> matches_in(const std::string& text, const std::regex& expression) {
    return {std::sregex_token_iterator(text.begin(), text.end(), expression), std::sregex_token_iterator()};
}

/// The words in quotes, less the labels of nodes and the names that only the language or its library can
/// have.
std::vector<std::string> names_in_pattern(const std::string& pattern) {
    static const std::regex harmless(
        R"((bind|equalsBoundNode)\("\w+"\))"
        R"(|(isInStdNamespace|isExpansionInSystemHeader)\(\)+, hasAnyName\([^)]*\))"
        R"re(|"(::std::\w+|main|int|[^\w",]+|,)")re");
    static const std::regex quoted(R"("[^"]*")");
    return matches_in(std::regex_replace(pattern, harmless, ""), quoted);
}

/// The words that a regular expression spells out.
std::vector<std::string> words_in_expression(const std::string& expression) {
    static const std::regex escape_or_set(R"(\\.|\[[^\]]*\])");
    static const std::regex word(R"([A-Za-z_]\w+)");
    return matches_in(std::regex_replace(expression, escape_or_set, " "), word);
}

/// Whether the fact is the student's own text, and not a type or a word of the grader's.
bool quotes_code(const CatalogueEntry& entry, const std::string& fact) {
    static const std::regex of_a_diagnostic(
        R"(here|before|after|name|function|callee|culprit|(range|argument)\d)");
    if (entry.pattern.empty()) return std::regex_match(fact, of_a_diagnostic);
    return fact == "function" || fact == "here" ||
           entry.pattern.find("bind(\"" + fact + "\")") != std::string::npos;
}

std::vector<std::string> students_names_in(const CatalogueEntry& entry) {
    std::vector<std::string> names = names_in_pattern(entry.pattern);
    for (const auto* conditions : {&entry.when, &entry.unless}) {
        for (const auto& [fact, expression] : *conditions) {
            if (!quotes_code(entry, fact)) continue;
            for (const std::string& word : words_in_expression(expression)) {
                // A pattern can ask who declared a name, so for it even `size` is a student's.
                const bool is_of_library = entry.pattern.empty() && mentions(library_names, word);
                if (!is_of_library && !mentions(keywords, word)) names.push_back(word);
            }
        }
    }
    return names;
}

TEST(StudentsNames, AreFoundInPatternsAndConditions) {
    EXPECT_THAT(students_names_in({.pattern = R"(varDecl(matchesName("sum$"), hasType(asString("Node"))))"}),
                ElementsAre(R"("sum$")", R"("Node")"));
    EXPECT_THAT(students_names_in({.pattern = R"(callExpr(callee(cxxMethodDecl(hasAnyName("erase")))))"}),
                ElementsAre(R"("erase")"));
    EXPECT_THAT(students_names_in({.pattern = R"(expr().bind("limit"))", .when = {{"limit", R"(\w*size)"}}}),
                ElementsAre("size"));
    EXPECT_THAT(students_names_in({.unless = {{"after", R"((std::find|return|mid)\b.*)"}}}),
                ElementsAre("mid"));
}

TEST(Catalogue, GoesByNoNameThatAStudentChose) {
    // These entries are about another language's words, which nobody has declared.
    const Table foreign = Table::read(fs::path(catalogue_folder) / "other_languages.toml");
    for (const CatalogueEntry& entry : catalogue()) {
        if (!foreign.has(entry.id)) EXPECT_THAT(students_names_in(entry), IsEmpty()) << entry.id;
    }
}

TEST(Catalogue, NamesNoAssignment) {
    std::vector<std::string> questions;
    const Course course = load_course(SOURCE_DIR);
    for (const std::string& id : course.assignments) {
        const Assignment assignment = load_assignment(course, id);
        for (const Question* question : assignment.questions()) {
            // The others, such as `moves`, are plain English too.
            if (question->id.find_first_of("_LPW") != std::string::npos) questions.push_back(question->id);
        }
    }
    ASSERT_FALSE(questions.empty());
    for (const CatalogueEntry& entry : catalogue()) {
        for (const std::string& name : questions)
            EXPECT_FALSE(mentions(entry.pattern + entry.problem + entry.remedy, name)) << entry.id;
    }
}

TEST(Catalogue, GivesEachEntryOfEachTopicOnePlace) {
    std::set<std::string> written;
    for (const fs::path& file : files_below(catalogue_folder)) {
        if (file.filename() == "terms.toml" || file.filename() == "topics.toml") continue;
        for (const std::string& id : Table::read(file).keys()) EXPECT_TRUE(written.insert(id).second) << id;
    }
    for (const CatalogueEntry& entry : catalogue()) EXPECT_EQ(written.erase(entry.id), 1U) << entry.id;
    EXPECT_THAT(written, IsEmpty()) << "their topic is missing from topics.toml";
}

}  // namespace
}  // namespace grader
