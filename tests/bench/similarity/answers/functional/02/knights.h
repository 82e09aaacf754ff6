#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>
#include <iostream>

using std::make_pair;
using std::pair;
using std::vector;

/// Squares as (row, column), counted from 0, with row 0 at the top.
typedef vector<pair<int, int> > Path;

/// Moves a square by an offset: (3, 3) + (2, -1) is (5, 2).
inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

// all 8 moves
inline Path moves(pair<int, int> square)
{
	int r = square.first;
	int c = square.second;
	Path p;
	p.push_back(make_pair(r+2, c+1));
	p.push_back(make_pair(r+1, c+2));
	p.push_back(make_pair(r-1, c+2));
	p.push_back(make_pair(r-2, c+1));
	p.push_back(make_pair(r-2, c-1));
	p.push_back(make_pair(r-1, c-2));
	p.push_back(make_pair(r+1, c-2));
	p.push_back(make_pair(r+2, c-1));
	return p;
}

inline bool isLegal(int size, const Path& path, pair<int, int> sq)
{
	if (sq.first < 0 || sq.second < 0)
		return false;
	if (sq.first >= size || sq.second >= size)
		return false;
	if (std::count(path.begin(), path.end(), sq) > 0)
		return false;
	return true;
}

inline Path legal_moves(int size, const Path& path, pair<int, int> square)
{
	Path possible = moves(square);
	Path legal;
	std::copy_if(possible.begin(), possible.end(), std::back_inserter(legal), [size, path](pair<int, int> sq) { return isLegal(size, path, sq); });
	return legal;
}

inline pair<Path, bool> first_tour(int size, const Path& path)
{
	int squares = size*size;
	int visited = path.size();
	if (visited == squares)
		return make_pair(path, true);

	Path options = legal_moves(size, path, path[visited-1]);
	for (unsigned int i = 0; i < options.size(); i++)
	{
		Path newPath = path;
		newPath.push_back(options[i]);
		//std::cout << newPath.size() << std::endl;
		pair<Path, bool> attempt = first_tour(size, newPath);
		if (attempt.second == true)
			return attempt;
	}
	Path empty;
	return make_pair(empty, false);
}
