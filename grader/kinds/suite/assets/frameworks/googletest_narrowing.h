// Each test has a process of its own, so to register every value of a parameterised suite in each would take
// time that grows with the square of their number. While GoogleTest's filter is one test's name, only the
// value of that name is registered. All the values are still made, and a suite's own function still names
// them all in order, since either may run a student's code or keep a count.

#pragma clang system_header

#include <cstdlib>
#include <string>
#include <vector>

// In GoogleTest's namespace, since a student's code that names that asks for review.
namespace testing {
namespace grader_narrowing {

template <typename Value>
using Values = internal::ParamGenerator<Value>;

template <typename Value>
using Namer = std::string (*)(const TestParamInfo<Value>&);

/// Only its type is used.
template <typename Value>
TestParamInfo<Value> argument_of(Namer<Value> namer);

inline bool is_one_test_wanted() { return GTEST_FLAG(filter).find_first_of("*?:-") == std::string::npos; }

inline std::string wanted_name() {
    const std::string& test = GTEST_FLAG(filter);
    return test.substr(test.rfind('/') + 1);
}

/// Set whenever a value gets the default name, which is its position.
inline bool& was_named_by_position() {
    static bool was = false;
    return was;
}

template <typename Value>
Values<Value> narrowed(const Values<Value>& all, Namer<Value> namer) {
    if (!is_one_test_wanted()) return all;
    const std::string name = wanted_name();
    std::vector<Value> wanted;
    const std::size_t wanted_position = std::strtoul(name.c_str(), nullptr, 10);
    bool is_by_position = false;
    std::size_t position = 0;
    for (auto each = all.begin(), end = all.end(); each != end; ++each, ++position) {
        if (is_by_position && position < wanted_position) continue;
        if (is_by_position && position > wanted_position) break;
        was_named_by_position() = false;
        const std::string own_name = namer(TestParamInfo<Value>(*each, position));
        is_by_position = was_named_by_position() && own_name == std::to_string(position);
        if (own_name == name) wanted.push_back(*each);
    }
    return ValuesIn(wanted);
}

template <typename Value>
std::string name_of(const TestParamInfo<Value>& value, Namer<Value> namer) {
    return is_one_test_wanted() ? wanted_name() : namer(value);
}

}  // namespace grader_narrowing

namespace internal {

template <typename Value>
std::string grader_default_name(const TestParamInfo<Value>& value) {
    grader_narrowing::was_named_by_position() = true;
    return std::to_string(value.index);
}

}  // namespace internal
}  // namespace testing

// INSTANTIATE_TEST_SUITE_P uses both of these names.
#define DefaultParamName grader_default_name
#define AddTestSuiteInstantiation(prefix, make_values, namer, file, line)                     \
    AddTestSuiteInstantiation(                                                                \
        prefix, [] { return ::testing::grader_narrowing::narrowed((make_values)(), namer); }, \
        [](const decltype(::testing::grader_narrowing::argument_of(namer))& grader_value) {   \
            return ::testing::grader_narrowing::name_of(grader_value, namer);                 \
        },                                                                                    \
        file, line)
