#include "int_list.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "../support/contents.h"

class OneTwoThree : public testing::Test {
protected:
    void SetUp() override { append(list, {1, 2, 3}); }

    IntList list;
};

TEST(Push, AtTheBack) {
    IntList list;
    EXPECT_EQ(list.size(), 0U);
    list.push_back(4);
    list.push_back(5);
    EXPECT_EQ(contents(list), (Values{4, 5}));
}

TEST(Push, AtTheFront) {
    IntList list;
    list.push_front(4);
    list.push_front(5);
    EXPECT_EQ(contents(list), (Values{5, 4}));
}

class Remove : public OneTwoThree, public testing::WithParamInterface<int> {};

TEST_P(Remove, LeavesTheOthers) {
    Values expected = {1, 2, 3};
    expected.erase(expected.begin() + GetParam());
    list.remove_at(GetParam());
    EXPECT_EQ(contents(list), expected);
}

INSTANTIATE_TEST_SUITE_P(EachIndex, Remove, testing::Values(0, 1, 2));

using Bounds = OneTwoThree;

TEST_F(Bounds, OfAt) { EXPECT_THROW(list.at(3), std::out_of_range); }

TEST_F(Bounds, OfRemoveAt) {
    EXPECT_THROW(list.remove_at(3), std::out_of_range);
    EXPECT_EQ(list.size(), 3U);
}

using Reverse = OneTwoThree;

TEST_F(Reverse, ThreeValues) {
    list.reverse();
    EXPECT_EQ(contents(list), (Values{3, 2, 1}));
}

using Copy = OneTwoThree;

TEST_F(Copy, HasNodesOfItsOwn) {
    IntList copy(list);
    copy.push_back(4);
    list.push_back(5);
    EXPECT_EQ(contents(copy), (Values{1, 2, 3, 4}));
    EXPECT_EQ(contents(list), (Values{1, 2, 3, 5}));
}

using Assign = OneTwoThree;

TEST_F(Assign, ReplacesTheOldValues) {
    IntList other;
    append(other, {8, 9});
    other = list;
    other.push_back(4);
    EXPECT_EQ(contents(other), (Values{1, 2, 3, 4}));
    EXPECT_EQ(contents(list), (Values{1, 2, 3}));
}

using SelfAssign = OneTwoThree;

TEST_F(SelfAssign, ChangesNothing) {
    const IntList& same = list;
    list = same;
    EXPECT_EQ(contents(list), (Values{1, 2, 3}));
}
