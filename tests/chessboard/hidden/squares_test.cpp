#include <array>
#include <stdexcept>

#include "reads_like.h"
#include "spellings.h"
#include "square_checks.h"

namespace {

/// The oracle keeps `margin` squares from every edge. It shortens routes until none can be shortened, which
/// is not how the handout searches.
Route shortest_route(const std::string& from, const std::string& to, int margin = 0) {
    std::array<std::array<Route, 8>, 8> best;
    best[file_of(from)][rank_of(from)] = {from};
    std::vector<std::string> improved{from};
    for (std::size_t next = 0; next < improved.size(); ++next) {
        const std::string square = improved[next];
        const Route& route = best[file_of(square)][rank_of(square)];
        for (int file = margin; file < 8 - margin; ++file) {
            const int across = std::abs(file - file_of(square));
            if (across != 1 && across != 2) continue;
            for (const int rank : {rank_of(square) + 3 - across, rank_of(square) - 3 + across}) {
                if (rank < margin || rank >= 8 - margin) continue;
                Route& known = best[file][rank];
                if (!known.empty() && known.size() <= route.size() + 1) continue;
                known = route;
                known.push_back({static_cast<char>('a' + file), static_cast<char>('1' + rank)});
                improved.push_back(known.back());
            }
        }
    }
    return best[file_of(to)][rank_of(to)];
}

/// Between squares for which it makes no difference where exactly the edges are.
Route any_central_route() {
    const std::string from = any_square(2);
    const std::string to = any_square(1);
    const Route inner = shortest_route(from, to, 1);
    return inner.size() == shortest_route(from, to).size() ? inner : Route{from};
}

template <typename Call>
testing::AssertionResult reads_any_spelling(Call call) {
    const std::string from = any_square(2);
    const std::string to = any_square(2);
    return reads_like<TwoTexts>(call, {any_spelling_of(from), any_spelling_of(to)}, {from, to});
}

/// Whether `call` refuses a near miss in each of its two places.
template <typename Call>
testing::AssertionResult refuses_either_name(Call call) {
    std::string from = any_near_miss();
    std::string to = any_square(2);
    if (harness::any_int(0, 1) == 1) std::swap(from, to);
    return harness::throws<std::invalid_argument>([&] { call(from, to); });
}

}  // namespace

TEST(Colour, AlternatesOverTheWholeBoard) {
    bool light = false;
    for (char rank = '1'; rank <= '8'; ++rank, light = !light) {
        for (char file = 'a'; file <= 'h'; ++file, light = !light)
            ASSERT_TRUE(has_colour({file, rank}, light));
    }
}

TEST(ColourInput, IsTheSameForEverySpelling) {
    harness::for_all(30, [] {
        const std::string square = any_square();
        return reads_like<OneText>(under_test::is_light, any_spelling_of(square), square);
    });
}

TEST(ColourInput, RefusesEveryNearMiss) {
    harness::for_all(40, [] {
        const std::string text = any_near_miss();
        return harness::throws<std::invalid_argument>([&] { under_test::is_light(text); });
    });
}

TEST(Distance, MatchesTheOracleInTheMiddle) {
    harness::for_all(25, [] { return distance_is_that_of(any_central_route()); });
}

TEST(DistanceAtEdges, MatchesTheOracleFromTheRim) {
    harness::for_all(25, [] {
        std::string from = any_square();
        const int side = harness::any_int(0, 3);
        from[side % 2] = "a1h8"[side];
        return distance_is_that_of(shortest_route(from, any_square()));
    });
}

TEST(DistanceAtEdges, IsFourDiagonallyIntoEveryCorner) {
    for (const auto& [from, to] : {std::pair{"b2", "a1"}, {"b7", "a8"}, {"g2", "h1"}, {"g7", "h8"}}) {
        EXPECT_TRUE(distance_is_that_of(shortest_route(from, to)));
    }
}

TEST(DistanceInput, IsTheSameForEverySpelling) {
    harness::for_all(6, [] { return reads_any_spelling(under_test::knight_distance); });
}

TEST(DistanceInput, RefusesEveryNearMiss) {
    harness::for_all(20, [] { return refuses_either_name(under_test::knight_distance); });
}

TEST(Route, IsAsShortAsTheOracles) {
    harness::for_all(15, [] {
        const std::string from = any_square();
        const std::string to = any_square();
        return route_is_like(shortest_route(from, to));
    });
}

TEST(RouteInput, IsPlainForEverySpelling) {
    harness::for_all(4, [] { return reads_any_spelling(under_test::knight_route); });
}

TEST(RouteInput, RefusesEveryNearMiss) {
    harness::for_all(20, [] { return refuses_either_name(under_test::knight_route); });
}
