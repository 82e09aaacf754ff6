#include "run/watcher/lookout.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "run/watcher/log.h"
#include "run/watcher/streams.h"

namespace grader {
namespace {

/// As UBSan lays these out.
struct CheckedType {
    std::uint16_t kind;
    std::uint16_t width_and_sign;
    char quoted_name[1];

    bool is_signed() const { return (width_and_sign & 1U) != 0; }
    int bits() const { return 1 << (width_and_sign >> 1U); }
    std::int64_t value_of(std::uint64_t pattern) const {
        const int spare = 64 - bits();
        return is_signed() ? static_cast<std::int64_t>(pattern << spare) >> spare
                           : static_cast<std::int64_t>(pattern);
    }
};

struct CheckedConversion {
    const char* file;
    std::uint32_t line;
    std::uint32_t column;
    const CheckedType* from;
    const CheckedType* to;
};

}  // namespace

/// Padding and empty classes are loaded too, and have no name.
void Lookout::log_named(Sign sign, Bytes at, int size) {
    if (has_logged(sign.kind) || searches_left_ == 0) return;
    --searches_left_;
    sign.name = recorder_.name_of(at, size);
    if (!sign.name.empty()) log_sign(std::move(sign));
}

void Lookout::see_load(Bytes at, int size, bool is_real) {
    for (const Unfilled& each : unfilled_) {
        if (each.target == at && is_readable(at, 1) && *at == each.first_byte) log_named(each.sign, at, size);
    }
    if (holds_fill(at, size, is_real)) log_named({.kind = Sign::Kind::unset_value, .number = size}, at, size);
}

void Lookout::see_store(Bytes at) {
    recorder_.note_store(at);
    std::erase_if(unfilled_, [&](const Unfilled& each) { return each.target == at; });
}

void Lookout::see_string(Bytes text) {
    constexpr std::int64_t longest = 4096;
    const std::int64_t room = readable_bytes(text, longest);
    if (room > 0 && std::ranges::count(unfilled_, text, &Unfilled::target) > 0)
        see_load(text, 1, /*is_real=*/false);
    Bytes end = std::find_if(text, text + room, [](const char& byte) {
        return byte == 0 || holds_fill(&byte, 1, /*is_real=*/false);
    });
    const bool has_ended = end < text + room ? *end == 0 : room == longest;
    if (room == 0 || has_ended) return;
    log_named(
        {.kind = end < text + room ? Sign::Kind::unterminated : Sign::Kind::unbounded, .number = end - text},
        text, 1);
}

void Lookout::see_read(bool has_failed, Bytes target, bool is_checked) {
    constexpr std::int64_t a_few = 3;
    constexpr std::int64_t endless = 1000;
    constexpr std::size_t most_unfilled = 16;
    if (!has_failed) return see_store(target);
    WatchTally& tally = shared_memory()->tally;
    if (tally.met_end_of_input == no_site && std::feof(stdin) != 0) tally.met_end_of_input = tally.running;
    const bool is_known = std::ranges::count(unfilled_, target, &Unfilled::target) > 0;
    if (!is_checked && target != nullptr && is_readable(target, 1) && !is_known &&
        unfilled_.size() < most_unfilled && !has_logged(Sign::Kind::stale_value))
        unfilled_.push_back(
            {target,
             *target,
             {.kind = Sign::Kind::stale_value, .text = next_word_of_input(), .number = tally.running}});
    // A line that reads several values has failed once.
    if (std::exchange(step_of_last_failure_, tally.steps) == tally.steps) return;
    const std::int64_t failures = ++failures_by_site_[tally.running];
    if (failures == a_few || failures == endless)
        log_sign({.kind = failures == a_few ? Sign::Kind::failed_reads : Sign::Kind::endless_reads,
                  .text = next_word_of_input()});
}

void Lookout::see_character(int character) {
    last_character_ = character;
    if (character == EOF) see_read(/*has_failed=*/true, nullptr, /*is_checked=*/true);
}

void Lookout::see_narrowing(const void* description, std::uint64_t before, std::uint64_t after) const {
    const auto& [file, line, column, from, to] = *static_cast<const CheckedConversion*>(description);
    if (from->bits() > 64 || has_logged(Sign::Kind::narrowed)) return;
    const std::int64_t value = from->value_of(before);
    // A byte of input that is put in a char has lost nothing, and nor has npos in an int.
    if (value == last_character_ || value == to->value_of(after)) return;
    const std::string name = to->quoted_name + 1;
    log_sign({.kind = Sign::Kind::narrowed,
              .name = name.substr(0, name.find('\'')),
              .text = from->is_signed() ? std::to_string(value) : std::to_string(before),
              .number = to->value_of(after)});
}

}  // namespace grader
