#include "harness/properties.h"

#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

namespace harness {
namespace {

/// FNV-1a, because std::hash may change with the library.
std::uint64_t seed_of_current_test() {
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    std::uint64_t seed = 0xcbf29ce484222325;
    for (const char letter : std::string(test.test_suite_name()) + test.name()) {
        seed = (seed ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    return seed;
}

/// An exception that did not come from the student's code is RapidCheck's own, and is left to it.
std::optional<Evidence> try_case(const std::function<testing::AssertionResult()>& one_case) {
    Session& session = Session::current();
    session.forget_history();
    try {
        const testing::AssertionResult result = one_case();
        if (result) return std::nullopt;
        return session.take_evidence(result.message());
    } catch (const rc::detail::CaseResult&) {
        throw;
    } catch (const rc::GenerationFailure&) {
        throw;
    } catch (...) {
        if (session.latest_reply().kind == Reply::Kind::returned) throw;
        return session.take_evidence("");
    }
}

rc::Gen<int> evenly(int least, int most) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

}  // namespace

int any_int(int least, int most) { return *evenly(least, most); }

std::vector<int> any_ints(int longest, int least, int most) {
    return *rc::gen::resize(longest, rc::gen::container<std::vector<int>>(evenly(least, most)));
}

void for_all(int cases, const std::function<testing::AssertionResult()>& one_case) {
    rc::detail::TestParams parameters;
    parameters.seed = seed_of_current_test();
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    std::optional<Evidence> smallest;  // Shrinking moves on only from a failure, so the last is the smallest.
    const auto property = [&] {
        if (smallest && Session::current().is_exhausted()) return true;
        std::optional<Evidence> failure = try_case(one_case);
        if (!failure) return true;
        if (!smallest) announce_shrinking();
        // A smaller case must fail in the same way, or the status would depend on how far shrinking got.
        if (smallest && (failure->unexpected_exception != smallest->unexpected_exception ||
                         Session::current().latest_reply().kind == Reply::Kind::ended))
            return true;
        smallest = std::move(failure);
        return false;
    };
    const auto outcome = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silent);
    if (smallest) {
        Session::current().keep(*smallest);
        ADD_FAILURE() << retell(*smallest);
    } else if (!outcome.is<rc::detail::SuccessResult>()) {
        std::ostringstream account;
        rc::detail::printResultMessage(outcome, account);
        ADD_FAILURE() << account.str();
    }
}

}  // namespace harness
