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

/// The eight squares a knight's move from `square`, on the board or not, anticlockwise from six o'clock.
inline Path moves(pair<int, int> square) { 
    vector<int> rows = {2, 1, -1, -2, -2, -1, 1, 2};
    vector<int> cols = {1, 2, 2, 1, -1, -2, -2, -1};
    Path theMoves;
    int index = -1;
    std::generate_n(std::back_inserter(theMoves), 8, [&]() {
        index += 1;
        return square + make_pair(rows[index], cols[index]);
    });
    return theMoves;
}

// true if its on the board
inline bool onBoard(pair<int, int> pos, int size){
    if(pos.first < size && pos.second < size && pos.first >= 0 && pos.second >= 0){
        return true;
    }
    else{
        return false;
    }
}

// true if we went there already
inline bool alreadyVisited(pair<int, int> pos, Path path){
    auto found = std::find(path.begin(), path.end(), pos);
    if(found == path.end()){
        return false;
    }
    else{
        return true;
    }
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path theMoves = moves(square);
    Path filtered = {};
    std::copy_if(theMoves.begin(), theMoves.end(), std::back_inserter(filtered), [&](pair<int, int> pos){
        return onBoard(pos, size) == true && alreadyVisited(pos, path) == false;
    });
    return filtered;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    pair<Path, bool> fail = make_pair(Path(), false);
    int length = path.size();
    if(length == size*size){
        pair<Path, bool> success = make_pair(path, true);
        return success;
    }
    pair<int, int> lastPos = path[length-1];
    Path choices = legal_moves(size, path, lastPos);
    for(pair<int, int> choice : choices){
        Path pathCopy = path;
        pathCopy.push_back(choice);
        if(first_tour(size, pathCopy).second){
            return make_pair(pathCopy, true);
        }
    }
    return fail;
}
