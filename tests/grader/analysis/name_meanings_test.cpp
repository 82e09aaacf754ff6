#include "analysis/name_meanings.h"

#include <clang/Frontend/ASTUnit.h>
#include <clang/Tooling/Tooling.h>
#include <gmock/gmock.h>

#include <map>
#include "analysis/analysed.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

std::string told(const NameMeaning& meaning) {
    return std::string(meaning.is_function ? "function " : "") + (meaning.is_type ? "type " : "") +
           (meaning.is_in_course ? "course " : "") + meaning.nearest;
}

TEST(NameMeanings, AreWhatTheRulesWouldMatch) {
    const std::map<std::string, std::string> expected = {{"std::sort", "function "},
                                                         {"reverse", "function "},
                                                         {"std::ranges::sort", "function "},
                                                         {"std::views::iota", "function "},
                                                         {"std::puts", "function "},
                                                         {"std::abs", "function "},
                                                         {"std::vector::push_back", "function "},
                                                         {"std::string::find", "function "},
                                                         {"std::vector::operator[]", "function "},
                                                         {"__builtin_popcount", "function "},
                                                         {"std::cout", "function "},
                                                         {"std::list", "type "},
                                                         {"std::string", "type "},
                                                         {"map", "type "},
                                                         {"std::size_t", "type "},
                                                         {"std::uint8_t", "type "},
                                                         {"std::chrono::seconds", "type "},
                                                         {"std::vector::iterator", "type "},
                                                         {"double", "type "},
                                                         {"Board", "type course "},
                                                         {"game::Board::clear", "function course "},
                                                         {"helper", "function course "},
                                                         {"std::stabel_sort", "std::stable_sort"},
                                                         {"std::vectr", "std::vector"},
                                                         {"std::string::subst", "std::string::substr"},
                                                         {"std::vector::push_front", ""},
                                                         {"push_back", ""},
                                                         {"std::vector<int>", ""}};
    const auto unit = clang::tooling::buildASTFromCodeWithArgs(
        "#include <bits/stdc++.h>\nnamespace game { struct Board { void clear(); }; int helper(); }",
        tooling_flags(), "names.cpp", tool_layout().compiler.string());
    std::vector<std::string> names;
    for (const auto& [name, meaning] : expected) names.push_back(name);
    const std::vector<NameMeaning> meanings = meanings_of(names, unit->getASTContext());
    for (std::size_t index = 0; index < names.size(); ++index)
        EXPECT_EQ(told(meanings.at(index)), expected.at(names[index])) << names[index];
}

}  // namespace
}  // namespace grader
