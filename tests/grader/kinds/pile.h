#pragma once

#include <string>

namespace grader::pile {

/// A class in two files, for assignments that are marked by a linked suite.
inline const std::string header = R"(#pragma once
#include <string>
struct Listener { virtual ~Listener() = default; virtual void pushed(int) = 0; };
class Pile {
public:
    explicit Pile(Listener* listener = nullptr);
    ~Pile();
    void push(int item);
    int pop();
    int size() const;
    static int read(const std::string& file);
private:
    struct Node { int item; Node* next; };
    Node* top_ = nullptr;
    Listener* listener_;
};
template <typename T> T larger(T a, T b) { return a < b ? b : a; }
)";

inline const std::string source = R"(#include "pile.h"
#include <fstream>
Pile::Pile(Listener* listener) : listener_(listener) {}
Pile::~Pile() { while (top_) pop(); }
void Pile::push(int item) {
    top_ = new Node{item, top_};
    if (listener_) listener_->pushed(item);
}
int Pile::pop() {
    Node* old = top_;
    const int item = old->item;
    top_ = old->next;
    delete old;
    return item;
}
int Pile::size() const { int count = 0; for (Node* n = top_; n; n = n->next) ++count; return count; }
int Pile::read(const std::string& file) { int number = -1; std::ifstream(file) >> number; return number; }
)";

inline const std::string googletest_suite = R"(#include <gmock/gmock.h>
#include "../elsewhere/pile.h"
struct Mock : Listener { MOCK_METHOD(void, pushed, (int), (override)); };
struct Full : testing::Test { void SetUp() override { pile.push(1); pile.push(2); } Pile pile; };
TEST_F(Full, Pops) { EXPECT_EQ(pile.pop(), 2); }
TEST_F(Full, Counts) { EXPECT_EQ(pile.size(), 2); }
TEST(Pile, Tells) { Mock mock; EXPECT_CALL(mock, pushed(3)); Pile(&mock).push(3); }
TEST(Pile, Reads) {
    testing::internal::CaptureStdout();
    std::cout << Pile::read("data/number.txt");
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "42");
}
template <typename T> struct Larger : testing::Test {};
TYPED_TEST_SUITE(Larger, testing::Types<double>);
TYPED_TEST(Larger, Chooses) { EXPECT_EQ(larger<TypeParam>(1, 2), 2); }
TEST(Pile, DISABLED_NotYet) { FAIL(); }
int main(int argc, char** argv) { testing::InitGoogleTest(&argc, argv); return RUN_ALL_TESTS(); }
)";

}  // namespace grader::pile
