#include "run/worker/call_server.h"

#include "harness/codec.h"
#include "harness/relay.h"
#include "harness/reply.h"
#include "harness/wire.h"
#include "run/worker/entered_functions.h"
#include "run/worker/throw_site.h"

namespace grader {
namespace {

bool answer(std::string_view message, std::vector<std::uint64_t> thrown_from = {}) {
    harness::Writer out;
    out.text(message);
    harness::encode(out,
                    Trace{take_entered_functions(), std::move(thrown_from), harness::has_kept_objects()});
    return harness::send_frame(harness::relay_descriptor, out.bytes());
}

}  // namespace

void serve_calls(const std::string& library, const std::function<void()>& after_call,
                 const std::function<Leak()>& search) {
    for (bool connected = answer(harness::worker_ready); connected;) {
        const std::optional<std::string> request = harness::receive_frame(harness::relay_descriptor);
        if (!request) break;
        harness::Reader in(*request);
        const std::string name = in.text();
        harness::Reply reply;
        if (name == find_leaks_call) {
            harness::Writer leak;
            harness::encode(leak, search());
            reply.value = leak.bytes();
        } else {
            reply = harness::serve_call(name, in.text());
        }
        after_call();
        connected = answer(harness::encode_reply(reply), take_throw_site(library));
    }
}

}  // namespace grader
