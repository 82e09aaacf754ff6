#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>
#include <array>

using std::make_pair;
using std::pair;
using std::vector;

typedef vector<pair<int, int> > Path;

inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

using Square = pair<int, int>;

inline constexpr std::array<Square, 8> kJumps{{
    {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1},
}};

inline Path moves(Square square) {
  Path out(kJumps.size());
  std::ranges::transform(kJumps, out.begin(), [=](Square d) { return square + d; });
  return out;
}

inline Path legal_moves(int size, const Path& path, Square square) {
  auto out = moves(square);
  std::erase_if(out, [&](Square s) {
    const auto [r, c] = s;
    return std::min(r, c) < 0 || std::max(r, c) >= size || std::ranges::find(path, s) != path.end();
  });
  return out;
}

// Warnsdorff ordering, with backtracking as the fallback.
inline pair<Path, bool> first_tour(int size, const Path& path) {
  if (std::ssize(path) == size * size) return {path, true};

  auto candidates = legal_moves(size, path, path.back());
  std::ranges::stable_sort(candidates, {}, [&](Square s) { return legal_moves(size, path, s).size(); });

  auto extended = path;
  extended.emplace_back();
  for (Square s : candidates) {
    extended.back() = s;
    if (auto tour = first_tour(size, extended); tour.second) return tour;
  }
  return {{}, false};
}
