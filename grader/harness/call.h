#pragma once

// A calls file says how a suite reaches the student's code, one CALL for each way:
//
//     namespace under_test {
//     CALL(total, total_of_list, (std::list<int> numbers) -> int, "total(std::list{})",
//          auto first = numbers.begin(), last = numbers.end(); return total(first, last);)
//     }
//
// In order: the question's id; the call's name; its parameters and result; how a report shows it, with {}
// for each argument; and the body. Give a result type that holds a comma an alias.
//
// A suite sees a function, under_test::total_of_list, and never compiles the body. The adapter, which
// includes the student's header first, compiles only the body. What the body does to a non-const
// reference parameter is copied back to the test.

#undef CALL

#ifdef HARNESS_ADAPTER

#include "harness/adapter.h"

#define CALL(question, name, signature, shown, ...)           \
    static auto harness_call_##name signature { __VA_ARGS__ } \
    static const ::harness::Entry harness_entry_##name(#name, &harness_call_##name);

#else

#include "harness/proxy.h"

#define CALL(question, name, signature, shown, ...) \
    auto harness_signature_##name signature;        \
    inline const ::harness::Proxy<decltype(harness_signature_##name)> name(#name, shown);

#endif
