#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <vector>

using Numbers = std::list<int>;
typedef Numbers Again;
template <class T> using Chain = std::list<T>;
#define LIST std::list<int>
namespace library = std;

std::list<int> used;                             // [no-types] ask_breaks
std::list<int> unused;                           // [no-types] note
std::list<int> make();                           // [no-types] ask_breaks
auto trailing() -> Numbers;                      // [no-types] ask_breaks
void take(const Numbers&);                       // [no-types] ask_breaks
void never_called() { Numbers numbers; }         // [no-types] note
struct ask_Class {};

void ask_breaks() {
    using std::list;
    using namespace std::literals;
    std::list<int> plain;                        // [no-types] ask_breaks
    Again again;                                 // [no-types] ask_breaks
    Chain<char> chain;                           // [no-types] ask_breaks
    LIST by_macro;                               // [no-types] ask_breaks
    list<int> by_using;                          // [no-types] ask_breaks
    library::list<int>* pointers[2];             // [no-types] ask_breaks
    std::list guided{1, 2};                      // [no-types] ask_breaks
    auto deduced = make();                       // [no-types] ask_breaks
    auto& bound = used;                          // [no-types] ask_breaks
    decltype(plain) same;                        // [no-types] ask_breaks
    static Numbers kept;                         // [no-types] ask_breaks
    trailing().size();                           // [no-types] ask_breaks
    take({1, 2});                                // [no-types] ask_breaks
    take({});                                    // [no-types] ask_breaks
    Numbers().size();                            // [no-types] ask_breaks
    void* raw = new Numbers;                     // [no-types] ask_breaks
    static_cast<Numbers*>(raw);                  // [no-types] ask_breaks
    std::make_unique<Numbers>();                 // [no-types] ask_breaks
    std::vector<std::list<int>> nested;          // [no-types] ask_breaks
    std::function<void(Numbers&)> callback;      // [no-types] ask_breaks
    std::list<int>::iterator at;                 // [no-types] ask_breaks
    std::stack<int, std::deque<int>> chosen;     // [no-types] ask_breaks
    [](Numbers*) {}(nullptr);                    // [no-types] ask_breaks
    std::string text;                            // [no-types] ask_breaks
    std::basic_string<char> spelled_out;         // [no-types] ask_breaks
    std::to_string(1);                           // [no-types] ask_breaks
    "x"s;                                        // [no-types] ask_breaks
    try {} catch (const std::string&) {}         // [no-types] ask_breaks
    std::set<int> unscoped;                      // [no-types] ask_breaks
    std::uint8_t byte;                           // [no-types] ask_breaks
    float real;                                  // [no-types] ask_breaks
    ask_Class object;                            // [no-types] ask_breaks
    if constexpr (false) { Numbers discarded; }  // [no-types] note
}

namespace own { struct set {}; struct list {}; }
void ask_keeps() {
    std::stack<int> stack;
    auto copy = stack;
    std::queue queue = std::queue<int>();
    std::vector<std::stack<int>> stacks(2);
    for (auto& each : stacks) each.push(1);
    std::wstring wide;
    std::string_view view = "x";
    std::multiset<int> bag;
    std::ostringstream out;
    out << std::stoi("12") << std::runtime_error("x").what();
    own::set mine;
    own::list also_mine;
    unsigned char byte = sizeof(Numbers);
    double real = 1;
}
