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

#if defined(HARNESS_LIST_CALLS)
#define CALL(question, name, signature, shown, ...) harness_listed_call #question #name __LINE__

#elif defined(HARNESS_ADAPTER)
#include "harness/adapter.h"

// The grader leaves out a call that does not compile by defining HARNESS_SKIP_name as "~, HARNESS_NO_CALL".
#define HARNESS_SECOND(first, second, ...) second
#define HARNESS_CHOOSE(...) HARNESS_SECOND(__VA_ARGS__)
#define HARNESS_NO_CALL(...)
#define HARNESS_CALL(function, entry, name, ...) \
    static auto function __VA_ARGS__ static const ::harness::Entry entry(name, &function);
#define CALL(question, name, signature, shown, ...)      \
    HARNESS_CHOOSE(HARNESS_SKIP_##name, HARNESS_CALL, ~) \
    (harness_call_##name, harness_entry_##name, #name, signature{__VA_ARGS__})

#else

#include "harness/proxy.h"

#define CALL(question, name, signature, shown, ...) \
    auto harness_signature_##name signature;        \
    inline const ::harness::Proxy<decltype(harness_signature_##name)> name(#name, shown);

#endif
