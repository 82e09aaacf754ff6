#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

using std::make_pair;
using std::pair;
using std::vector;

/// Squares as (row, column), counted from 0, with row 0 at the top.
typedef vector<pair<int, int> > Path;

/// Moves a square by an offset: (3, 3) + (2, -1) is (5, 2).
inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

/// The eight squares a knight's move from `square`, on the board or not, anticlockwise from six o'clock.
inline Path moves(pair<int, int> square) {
  auto [row, col] = square;
  return Path{
    {row + 2, col + 1},
    {row + 1, col + 2},
    {row - 1, col + 2},
    {row - 2, col + 1},
    {row - 2, col - 1},
    {row - 1, col - 2},
    {row + 1, col - 2},
    {row + 2, col - 1}
  };
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
  auto is_legal = [&](auto move) {
    auto [row, col] = move;
    return row >= 0 && col >= 0 && row < size && col < size
      && std::find(path.begin(), path.end(), move) == path.end();
  };
  auto candidates = moves(square);
  Path legal;
  std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(legal), is_legal);
  return legal;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
  if (path.size() == std::size_t(size * size)) return {path, true};
  for (auto move : legal_moves(size, path, path.back())) {
    auto new_path = path;
    new_path.push_back(move);
    auto result = first_tour(size, new_path);
    if (result.second) return result;
  }
  return {{}, false};
}
