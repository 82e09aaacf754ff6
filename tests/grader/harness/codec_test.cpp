#include "harness/codec.h"

#include <gtest/gtest.h>

#include <array>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "harness/relay.h"
#include "harness/show.h"

namespace {

enum class Suit : std::uint8_t { clubs, hearts };

struct Card {
    Suit suit = Suit::clubs;
    std::optional<std::string> face;
    std::vector<int> pips;
};

class Counter {
public:
    explicit Counter(int count) : count_(count) {}
    int count() const { return count_; }

private:
    int count_;
};

}  // namespace

template <>
struct harness::Mapped<Counter> {
    static int to(const Counter& counter) { return counter.count(); }
    static Counter from(int count) { return Counter(count); }
};

namespace {

template <typename T>
std::string shown_after_crossing(const T& value) {
    harness::Writer out;
    harness::encode(out, value);
    harness::Reader in(out.bytes());
    const std::string shown = harness::show(harness::decode<T>(in));
    return in.at_end() ? shown : "bytes were left over";
}

TEST(Codec, CarriesStandardTypes) {
    EXPECT_EQ(shown_after_crossing(std::tuple(-1, true, 'x', 0.1, std::string("a\"\n"))),
              R"({-1, true, 'x', 0.1, "a\"\n"})");
    EXPECT_EQ(shown_after_crossing(std::map<int, std::list<bool>>{{1, {true}}, {2, {}}}),
              "{{1, {true}}, {2, {}}}");
    EXPECT_EQ(shown_after_crossing(std::pair(std::set{2, 1}, std::array{3U, 4U})), "{{1, 2}, {3, 4}}");
}

TEST(Codec, CarriesAnAssignmentsOwnTypes) {
    EXPECT_EQ(shown_after_crossing(Card{Suit::hearts, std::nullopt, {7}}), "{1, std::nullopt, {7}}");
    EXPECT_EQ(shown_after_crossing(std::vector{Counter(5)}), "{5}");
}

TEST(Codec, RefusesACountThatTheMessageCannotHold) {
    harness::Writer out;
    out.number(1'000'000'000'000);
    harness::Reader in(out.bytes());
    EXPECT_THROW(harness::decode<std::vector<int>>(in), harness::Garbled);
}

TEST(Frames, AreTakenOnlyWhenWhole) {
    const std::string whole = harness::framed("abc");
    std::string bytes = whole.substr(0, whole.size() - 1);
    EXPECT_EQ(harness::take_frame(bytes, 3), std::nullopt);
    bytes += "c" + whole;
    EXPECT_EQ(harness::take_frame(bytes, 3), "abc");
    EXPECT_THROW(harness::take_frame(bytes, 2), harness::Garbled);
}

}  // namespace
