#include <vector>
#include <cmath>
#include <queue>
#include <experimental/list>
#include <list>  // [no-includes] ask_one ask_declared
#include <list>  // [no-includes] ask_one ask_declared
#  include "map"  // [no-includes] ask_one ask_declared
#include <math.h>  // [no-includes] ask_one ask_declared
#include <bits/../deque>  // [no-includes] ask_one ask_declared
#include <bits/stl_algobase.h>  // [no-includes] ask_one ask_declared
#define HEADER <set>
#include HEADER  // [no-includes] ask_one ask_declared

#if 0
#include <stack>
#endif
#if __has_include(<stack>)
#endif
// #include <stack>
const char* const text = "#include <stack>";

#pragma GCC system_header
#include <stack>  // [no-includes] ask_one ask_declared

int ask_one() { return 1; }
int ask_declared();
// Nothing answers ask_absent.

#ifdef ADAPTER
#include <list>
#endif
