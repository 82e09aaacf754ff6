#include "harness/checks.h"

#include "harness/exceptions.h"

namespace harness {

testing::AssertionResult wrong(Complaint complaint) {
    return testing::AssertionFailure() << retell(Session::current().complain(std::move(complaint)));
}

testing::AssertionResult judge_exception(const std::type_info& expected, bool caught) {
    const Reply& reply = Session::current().latest_reply();
    if (reply.kind == Reply::Kind::threw && (caught || reply.type == name_of(expected))) {
        return testing::AssertionSuccess();
    }
    return wrong({.expected = "it to throw " + name_of(expected)});
}

}  // namespace harness
