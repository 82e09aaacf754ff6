#pragma once

#include <string>
#include <utility>
#include <vector>

namespace harness {

/// A grid for the report to draw.
struct Drawing {
    std::string caption{};
    std::vector<std::vector<std::string>> rows{};
    std::vector<std::pair<int, int>> marked{};  ///< (row, column), counted from 0.
    std::vector<std::pair<int, int>> right{};   ///< Those of the marked that are no mistake.
    bool has_stones = false;  ///< It is for Go: "b" and "w" are stones, and points count from 1.
};

/// What is wrong with the answer to the latest call. Any field may be left out.
struct Complaint {
    std::string expected{};  ///< Follows "expected ".
    std::string detail{};    ///< A sentence or a few lines on the difference.
    std::string hint{};      ///< Shown in place of the criterion's.
    std::vector<Drawing> boards{};
    std::string got{};  ///< In place of "returned VALUE", where a drawing says it better.
};

/// A complaint together with the call that it is about.
struct Evidence {
    int call_number = 0;  ///< Within the test, from 1. It is 0 if no call was made.
    std::string call{};
    bool unexpected_exception = false;
    Complaint complaint{};
};

/// For GoogleTest's own output.
std::string retell(const Evidence& evidence);

}  // namespace harness
