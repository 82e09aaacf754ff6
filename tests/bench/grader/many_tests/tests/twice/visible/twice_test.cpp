#include <gtest/gtest.h>

int twice(int number);

class Twice : public testing::TestWithParam<int> {};

TEST_P(Twice, IsTheSumWithItself) { EXPECT_EQ(twice(GetParam()), GetParam() + GetParam()); }

INSTANTIATE_TEST_SUITE_P(Each, Twice, testing::Range(0, TESTS));
