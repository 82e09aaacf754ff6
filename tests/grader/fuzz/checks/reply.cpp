// A student controls every byte that a worker sends. This takes such bytes the way that the grader and a
// suite do: as frames, as replies, and as values of each shape. Garbled is the only allowed failure.

#include <array>
#include <map>
#include <optional>
#include <set>

#include "fuzz/checks.h"
#include "harness/codec.h"
#include "harness/exceptions.h"
#include "harness/relay.h"
#include "harness/reply.h"
#include "harness/show.h"

namespace grader {
namespace {

struct SentRecord {
    std::string name;
    std::optional<double> weight;
    std::array<bool, 2> flags{};
};

template <typename T>
void decode_and_show(std::string_view bytes) {
    try {
        harness::Reader in(bytes);
        harness::show(harness::decode<T>(in));
    } catch (const harness::Garbled&) {
        return;
    }
}

void read_as_values(std::string_view bytes) {
    decode_and_show<std::pair<std::vector<std::pair<int, int>>, bool>>(bytes);
    decode_and_show<std::vector<std::vector<std::string>>>(bytes);
    decode_and_show<std::map<char, std::set<int>>>(bytes);
    decode_and_show<SentRecord>(bytes);
}

void read_as_reply(std::string_view message) {
    try {
        const harness::Reply reply = harness::decode_reply(message);
        read_as_values(reply.value);
        if (reply.kind == harness::Reply::Kind::threw) harness::throw_again(reply);
    } catch (const std::exception&) {
        return;
    } catch (const harness::OtherException&) {
        return;
    }
}

}  // namespace

void check_reply(std::string_view input) {
    std::string bytes(input);
    read_as_values(bytes);
    read_as_reply(bytes);
    try {
        while (const auto message = harness::take_frame(bytes, harness::largest_frame))
            read_as_reply(*message);
    } catch (const harness::Garbled&) {
        return;
    }
}

}  // namespace grader
