// The main program of a suite that is linked straight to the adapter, for ctest and debuggers.

#include <gtest/gtest.h>

#include <cstdio>

#include "harness/session.h"

namespace harness {
namespace {

class FreshSessions : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override { Session::current() = Session(); }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed()) return;
        const Evidence evidence = Session::current().take_evidence("");
        if (evidence.unexpected_exception) std::puts(retell(evidence).c_str());
    }

    void OnTestEnd(const testing::TestInfo& /*test*/) override { forget_kept_objects(); }
};

}  // namespace

Reply send_call(const char* name, const std::string& arguments) { return serve_call(name, arguments); }

void announce_shrinking() {}

}  // namespace harness

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new harness::FreshSessions);
    return RUN_ALL_TESTS();
}
