// Stands in front of a GoogleTest suite.
#include GRADER_FRAMEWORK_HEADER

#include "googletest_narrowing.h"

// As in the prelude, nothing calls this: it has the commonest assertions instantiated once.
namespace grader_warm_up {

template <typename Left, typename Right>
void compare(const Left& left, const Right& right) {
    EXPECT_EQ(left, right) << left << "a message";
    EXPECT_NE(left, right);
    EXPECT_LT(left, right);
    EXPECT_GT(left, right);
}

struct Parameterised : testing::TestWithParam<int> {
    void TestBody() override {}
};

inline void use_parameters() {
    const testing::internal::ParamGenerator<int> values = testing::Values(0, 1);
    for (const int value : values) testing::PrintToString(value);
    const testing::grader_narrowing::Namer<int> namer = testing::internal::DefaultParamName<int>;
    testing::grader_narrowing::narrowed(values, namer);
    testing::grader_narrowing::name_of(testing::TestParamInfo<int>(0, 0), namer);
    const Parameterised test;
    std::set<std::string> names;
    (void)(names.count(""), names.insert(*names.begin()));
}

inline void use_assertions() {
    compare(0, 0);
    compare(0UL, 0UL);
    compare(0UL, 0U);
    compare(0U, 0UL);
    compare(0UL, 0);
    compare(0, 0UL);
    compare(0.0, 0.0);
    compare('a', 'a');
    compare(true, true);
    compare(std::string(), std::string());
    EXPECT_EQ(std::vector<int>(), std::vector<int>());
    EXPECT_EQ(std::vector<std::string>(), std::vector<std::string>());
    EXPECT_TRUE(true);
    EXPECT_DOUBLE_EQ(0.0, 0.0);
    EXPECT_THROW(throw 0, std::exception);
}

}  // namespace grader_warm_up
