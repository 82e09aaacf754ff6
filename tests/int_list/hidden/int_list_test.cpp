#include "int_list.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "../support/contents.h"

TEST(Push, AtAlternateEnds) {
    IntList list;
    list.push_front(-7);
    list.push_back(0);
    list.push_front(12);
    list.push_back(-7);
    EXPECT_EQ(contents(list), (Values{12, -7, 0, -7}));
}

TEST(Push, OntoTwoListsInTurn) {
    IntList odd;
    IntList even;
    for (int value = 1; value <= 5; ++value) (value % 2 == 0 ? even : odd).push_back(value);
    EXPECT_EQ(contents(odd), (Values{1, 3, 5}));
    EXPECT_EQ(contents(even), (Values{2, 4}));
}

TEST(Remove, TheOnlyValueAndRefill) {
    IntList list;
    list.push_back(41);
    list.remove_at(0);
    EXPECT_EQ(list.size(), 0U);
    list.push_back(42);
    EXPECT_EQ(contents(list), (Values{42}));
}

TEST(Remove, TheLastValueAndRefill) {
    IntList list;
    append(list, {6, 7, 6, 9});
    list.remove_at(3);
    list.push_back(10);
    EXPECT_EQ(contents(list), (Values{6, 7, 6, 10}));
}

TEST(Bounds, WithNothingInTheList) {
    IntList list;
    EXPECT_THROW(list.at(0), std::out_of_range);
    EXPECT_THROW(list.remove_at(0), std::out_of_range);
}

TEST(Bounds, FarPastTheEnd) {
    IntList list;
    list.push_back(3);
    EXPECT_THROW(list.at(1000), std::out_of_range);
    EXPECT_THROW(list.remove_at(1000), std::out_of_range);
}

TEST(Reverse, NoneAndThenOne) {
    IntList list;
    list.reverse();
    list.push_back(11);
    list.reverse();
    EXPECT_EQ(contents(list), (Values{11}));
}

TEST(Reverse, FourAndThenAppend) {
    IntList list;
    append(list, {5, -1, 8, 2});
    list.reverse();
    list.push_back(30);
    EXPECT_EQ(contents(list), (Values{2, 8, -1, 5, 30}));
}

TEST(Copy, OfNoValues) {
    const IntList empty;
    IntList copy(empty);
    copy.push_back(13);
    EXPECT_EQ(contents(copy), (Values{13}));
    EXPECT_EQ(empty.size(), 0U);
}

TEST(Copy, OutlivesItsOriginal) {
    auto* original = new IntList;
    append(*original, {21, 34});
    const IntList copy(*original);
    delete original;
    EXPECT_EQ(contents(copy), (Values{21, 34}));
}

TEST(Assign, FromNoValues) {
    IntList list;
    append(list, {17, 18});
    const IntList empty;
    list = empty;
    EXPECT_EQ(list.size(), 0U);
}

TEST(Assign, AlongAChain) {
    IntList first;
    IntList second;
    IntList third;
    append(third, {-3, 14});
    EXPECT_EQ(&(first = second = third), &first);
    second.push_back(15);
    EXPECT_EQ(contents(first), (Values{-3, 14}));
    EXPECT_EQ(contents(second), (Values{-3, 14, 15}));
}

TEST(SelfAssign, OfASingleValue) {
    IntList list;
    list.push_back(99);
    const IntList& same = list;
    list = same;
    list.push_back(100);
    EXPECT_EQ(contents(list), (Values{99, 100}));
}
