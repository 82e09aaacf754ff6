#include <cmath>
#include <numbers>
#include <numeric>
#include <stdexcept>
#include <tuple>

#include "piece_checks.h"
#include "reads_like.h"
#include "spellings.h"

namespace {

bool can_move(const std::string& piece, int east, int north) {
    const bool straight = (east == 0) != (north == 0);
    const bool diagonal = east != 0 && std::abs(east) == std::abs(north);
    if (piece == "King") return std::max(std::abs(east), std::abs(north)) == 1;
    if (piece == "Horse") return std::abs(east * north) == 2;
    if (piece == "Pawn") return east == 0 && north == 1;
    return (straight && piece != "Bishop") || (diagonal && piece != "Rook");
}

/// The oracle knows no steps or rays. It asks of every square whether the piece can go there, and sorts by
/// bearing and then by distance.
std::string scan_board(const std::string& piece, const std::string& from) {
    std::vector<std::tuple<double, int, std::string>> found;
    for (int file = 0; file < 8; ++file) {
        for (int rank = 0; rank < 8; ++rank) {
            const int east = file - file_of(from);
            const int north = rank - rank_of(from);
            if (!can_move(piece, east, north)) continue;
            const int distance = std::gcd(east, north);
            const double bearing = std::atan2(east / distance, north / distance);
            found.emplace_back(bearing < 0 ? bearing + (2 * std::numbers::pi) : bearing, distance,
                               std::string{static_cast<char>('A' + file), static_cast<char>('1' + rank)});
        }
    }
    std::sort(found.begin(), found.end());
    Names names;
    for (const auto& each : found) names.push_back(std::get<std::string>(each));
    return comma_separated(names);
}

struct Command {
    std::string text;
    std::string listing;
};

Command any_command(const Names& pieces, int margin = 0) {
    const std::string& piece = pieces[harness::any_int(0, static_cast<int>(pieces.size()) - 1)];
    const std::string from = squares_in(any_square(margin)).front();
    return {piece + " " + from, scan_board(piece, from)};
}

void expect_squares_of(const Names& pieces, int cases) {
    harness::for_all(cases, [&] {
        const Command command = any_command(pieces);
        return reaches(command.text, command.listing);
    });
}

}  // namespace

TEST(Steps, MatchAScanFromAnySquare) { expect_squares_of({"King", "Horse"}, 50); }

TEST(Rays, MatchAScanFromAnySquare) { expect_squares_of({"Rook", "Bishop", "Queen"}, 50); }

TEST(Pawn, MatchesAScanFromAnySquare) { expect_squares_of({"Pawn"}, 30); }

TEST(Listing, FollowsBearingAndThenDistance) {
    harness::for_all(40, [] {
        const Command command = any_command({"King", "Horse", "Rook", "Bishop", "Queen"}, 1);
        return is_listed_like(command.text, command.listing);
    });
}

TEST(CommandInput, IsTheSameForEverySpelling) {
    harness::for_all(30, [] {
        const Command command = any_command({"King", "Horse", "Rook", "Bishop", "Queen", "Pawn"}, 1);
        return reads_like<OneText>(under_test::piece_moves, any_spelling_of(command.text), command.text);
    });
}

TEST(CommandInput, RefusesEveryNearMiss) {
    harness::for_all(30, [] {
        const std::string text = "King " + any_near_miss();
        return harness::throws<std::invalid_argument>([&] { under_test::piece_moves(text); });
    });
    for (const char* text : {"Queens A1", "B C4", "A1 Rook", "   ", "Pawn "}) {
        EXPECT_THROWS(under_test::piece_moves(text), std::invalid_argument);
    }
}
