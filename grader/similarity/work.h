#pragma once

#include <set>
#include <string>
#include <vector>

#include "similarity/code/lexemes.h"

namespace grader {

/// How one question failed its tests.
struct WrongAnswers {
    std::string question;
    std::string all;      ///< Each failed test with what it got. Equal texts are the same mistakes.
    std::string example;  ///< For people: how many failed, and one of them.
};

/// One student's code, with what marking learnt of it.
struct Work {
    std::string id;
    std::string name;
    std::string earlier;  ///< The folder of `--earlier` that it is from. Empty for this class.
    std::set<std::string> groups;
    CodeFiles files;

    std::set<std::string> judged_files;  ///< Those for which the compiler said what the questions reach...
    std::set<std::string> reached;       ///< ...which are the definitions at these places. See place_key.
    std::vector<WrongAnswers> wrong_answers;
};

/// All that is to be compared.
struct Corpus {
    std::string title;
    std::vector<Work> works;            ///< This class by id, and then the earlier work.
    CodeFiles handed_out;               ///< The starter, the given files and the handout.
    std::set<std::string> questions;    ///< Their ids, which are mostly the names of functions.
    std::vector<std::string> warnings;  ///< Of what was left out.
};

}  // namespace grader
