// Each test has a process of its own, so to register every value of a parameterised suite in each would take
// time that grows with the square of their number. While GoogleTest's filter is one test's name, only the
// value of that name is registered. All the values are still made and named, in the usual order, since either
// may run a student's code or keep a count.

#pragma clang system_header

#include <string>
#include <vector>

namespace grader_narrowing {

template <typename Value>
using Values = testing::internal::ParamGenerator<Value>;

template <typename Value>
using Namer = std::string (*)(const testing::TestParamInfo<Value>&);

/// Only its type is used.
template <typename Value>
testing::TestParamInfo<Value> argument_of(Namer<Value> namer);

inline bool is_one_test_wanted() {
    return testing::GTEST_FLAG(filter).find_first_of("*?:-") == std::string::npos;
}

inline std::string wanted_name() {
    const std::string& test = testing::GTEST_FLAG(filter);
    return test.substr(test.rfind('/') + 1);
}

template <typename Value>
Values<Value> narrowed(const Values<Value>& all, Namer<Value> namer) {
    if (!is_one_test_wanted()) return all;
    const std::string name = wanted_name();
    std::vector<Value> wanted;
    std::size_t position = 0;
    for (const Value& value : all) {
        if (namer(testing::TestParamInfo<Value>(value, position++)) == name) wanted.push_back(value);
    }
    return testing::ValuesIn(wanted);
}

template <typename Value>
std::string name_of(const testing::TestParamInfo<Value>& value, Namer<Value> namer) {
    return is_one_test_wanted() ? wanted_name() : namer(value);
}

}  // namespace grader_narrowing

namespace testing {
namespace internal {

/// GoogleTest's own makes a stream for each number.
template <typename Value>
std::string grader_default_name(const TestParamInfo<Value>& value) {
    return std::to_string(value.index);
}

}  // namespace internal
}  // namespace testing

// INSTANTIATE_TEST_SUITE_P uses both of these names.
#define DefaultParamName grader_default_name
#define AddTestSuiteInstantiation(prefix, make_values, namer, file, line)            \
    AddTestSuiteInstantiation(                                                       \
        prefix, [] { return ::grader_narrowing::narrowed((make_values)(), namer); }, \
        [](const decltype(::grader_narrowing::argument_of(namer))& grader_value) {   \
            return ::grader_narrowing::name_of(grader_value, namer);                 \
        },                                                                           \
        file, line)
