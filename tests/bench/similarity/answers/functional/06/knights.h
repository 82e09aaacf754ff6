#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

using namespace std;

typedef vector<pair<int, int> > Path;

inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

inline Path moves(pair<int, int> square) {
    int x = square.first, y = square.second;
    Path v = {{x+2,y+1},{x+1,y+2},{x-1,y+2},{x-2,y+1},{x-2,y-1},{x-1,y-2},{x+1,y-2},{x+2,y-1}};
    return v;
}

inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path v = moves(square);
    v.erase(remove_if(v.begin(), v.end(), [&](pair<int,int> m){
        return m.first<0 || m.second<0 || m.first>=size || m.second>=size || find(path.begin(),path.end(),m)!=path.end();
    }), v.end());
    return v;
}

inline bool dfs(int n, Path& cur) {
    if((int)cur.size()==n*n) return true;
    for(auto m : legal_moves(n,cur,cur.back())){
        cur.push_back(m);
        if(dfs(n,cur)) return true;
        cur.pop_back();
    }
    return false;
}

inline pair<Path, bool> first_tour(int size, const Path& path) {
    Path cur = path;
    if(dfs(size,cur)) return {cur,true};
    return {{},false};
}
