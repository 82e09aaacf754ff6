#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <type_traits>
#include <typeinfo>

#include "harness/session.h"
#include "harness/show.h"

// Any GoogleTest assertion works on a call's result. These also tell the report what was expected.

namespace harness {

/// A failed check of the latest call. Return it from a check of your own, and pass that to EXPECT_TRUE.
testing::AssertionResult wrong(Complaint complaint);

/// Whether the latest call's result is the expected one.
template <typename T>
testing::AssertionResult returns(const T& result, const std::type_identity_t<T>& expected) {
    if (result == expected) return testing::AssertionSuccess();
    return wrong({.expected = harness::show(expected)});
}

/// Whether the latest call threw exactly `expected`, or what `caught` says derives from it.
testing::AssertionResult judge_exception(const std::type_info& expected, bool caught);

/// Whether `call` throws an Exception. A standard one may also be a base of what is thrown.
template <typename Exception>
testing::AssertionResult throws(const std::function<void()>& call) {
    try {
        call();
    } catch (const CallStopped&) {
        throw;
    } catch (const Exception&) {
        return judge_exception(typeid(Exception), /*caught=*/true);
    } catch (...) {
        return judge_exception(typeid(Exception), /*caught=*/false);
    }
    return judge_exception(typeid(Exception), /*caught=*/false);
}

}  // namespace harness

/// EXPECT_RETURNS(under_test::total({1, 2}), 3);
#define EXPECT_RETURNS(call, ...) EXPECT_TRUE(::harness::returns(call, __VA_ARGS__))

/// EXPECT_THROWS(under_test::parse("x"), std::invalid_argument);
#define EXPECT_THROWS(call, Exception) EXPECT_TRUE(::harness::throws<Exception>([&] { (void)call; }))
