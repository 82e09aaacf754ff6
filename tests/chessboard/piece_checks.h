#pragma once

// Which squares a list holds and how it is written are checked apart, so that one mistake costs one thing.

#include <algorithm>
#include <string>
#include <vector>

#include "diagram.h"
#include "harness/checks.h"
#include "pieces_calls.h"

using Names = std::vector<std::string>;

/// Each character that a digit follows, with that digit, in upper case: "d6,e9" holds D6 and E9.
inline Names squares_in(const std::string& text) {
    Names names;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const auto file = static_cast<unsigned char>(text[at - 1]);
        if (text[at] >= '0' && text[at] <= '9')
            names.push_back({static_cast<char>(std::toupper(file)), text[at]});
    }
    return names;
}

inline bool lists(const Names& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

/// Whether the command gives the squares of `listing`, once each, however they are ordered and written.
inline testing::AssertionResult reaches(const std::string& command, const std::string& listing) {
    const Names got = squares_in(under_test::piece_moves(command));
    const Names expected = squares_in(listing);
    harness::Drawing board = diagram("P: the piece, o: your moves; mistakes are marked");
    put(board, squares_in(command).back(), "P");
    std::string detail;
    for (const std::string& name : expected) {
        if (lists(got, name)) continue;
        put(board, name, ".", true);
        if (detail.empty()) detail = name + " is missing.";
    }
    for (const std::string& name : got) {
        const bool twice = std::count(got.begin(), got.end(), name) > 1;
        const bool bad = twice || !lists(expected, name);
        put(board, name, "o", bad);
        if (!bad || !detail.empty()) continue;
        detail = twice ? name + " is there twice." : "The piece cannot move to " + name + ".";
    }
    if (detail.empty()) return testing::AssertionSuccess();
    return harness::wrong({.expected = harness::show(listing), .detail = detail, .boards = {board}});
}

inline std::string comma_separated(const Names& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
    return text;
}

/// Those of `names` that `others` has too, once each.
inline Names also_in(const Names& names, const Names& others) {
    Names shared;
    for (const std::string& name : names) {
        if (lists(others, name) && !lists(shared, name)) shared.push_back(name);
    }
    return shared;
}

inline harness::Drawing numbered_squares(std::string caption, const Names& names, const std::string& piece) {
    harness::Drawing board = diagram(std::move(caption));
    put(board, piece, "P");
    for (std::size_t index = 0; index < names.size(); ++index)
        put(board, names[index], std::to_string(index + 1));
    return board;
}

/// Whether the command's answer has the order and the format of `listing`, even if a few squares are wrong.
inline testing::AssertionResult is_listed_like(const std::string& command, const std::string& listing) {
    const std::string text = under_test::piece_moves(command);
    const Names got = squares_in(text);
    const Names expected = squares_in(listing);
    const Names shared = also_in(got, expected);
    harness::Complaint complaint{.expected = harness::show(listing)};
    if (shared.size() < 2 || shared.size() * 2 < got.size()) {
        complaint.detail = "Too few of these squares are right to judge their order.";
        complaint.hint = "get the squares right first";
    } else if (shared != also_in(expected, got)) {
        const std::string piece = squares_in(command).back();
        complaint.detail = "The squares are in the wrong order.";
        complaint.boards = {numbered_squares("your order", got, piece),
                            numbered_squares("expected", expected, piece)};
    } else if (text != comma_separated(got)) {
        complaint.detail = "The order is right, but not the format.";
        complaint.hint =
            "write upper case, with \", \" between squares and nothing before the first or after the last";
    } else {
        return testing::AssertionSuccess();
    }
    return harness::wrong(complaint);
}
