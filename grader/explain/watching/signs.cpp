#include "explain/watching/signs.h"

#include <fmt/format.h>

namespace grader {
namespace {

std::string why_read_failed(const Sign& sign) {
    return sign.text.empty() ? "the input has ended"
                             : fmt::format("what comes next in the input is `{}`", sign.text);
}

class SignTeller {
public:
    explicit SignTeller(const WatchedTest& test) : test_(test), watched_(test.watched) {}

    /// The earliest, since a later one may be its result.
    std::optional<Explanation> cause() const {
        for (const Sign& sign : watched_.signs) {
            if (auto mistake = mistake_in(sign)) return mistake;
        }
        return std::nullopt;
    }

    std::vector<std::optional<Explanation>> facts() const {
        const Sign* stale = watched_.sign(Sign::Kind::stale_value);
        return {stale != nullptr ? stale_value(*stale) : std::nullopt, narrowing(),
                failed_reads(Sign::Kind::failed_reads)};
    }

private:
    std::optional<Explanation> mistake_in(const Sign& sign) const {
        // Code may mean to keep a value when a read fails, so that is only a fact.
        if (sign.kind == Sign::Kind::stale_value)
            return has_no_value(sign) ? stale_value(sign) : std::nullopt;
        if (sign.kind == Sign::Kind::unset_value) return unset_value(sign);
        if (sign.kind == Sign::Kind::unterminated || sign.kind == Sign::Kind::unbounded)
            return no_terminator(sign);
        const bool never_stops = sign.kind == Sign::Kind::endless_reads ||
                                 (sign.kind == Sign::Kind::failed_reads && test_.status == Status::crashed);
        return never_stops ? failed_reads(sign.kind) : std::nullopt;
    }

    bool has_no_value(const Sign& stale) const {
        const Sign* unset = watched_.sign(Sign::Kind::unset_value);
        return unset != nullptr && unset->step == stale.step && unset->name == stale.name;
    }

    std::optional<Explanation> stale_value(const Sign& sign) const {
        const auto read = static_cast<int>(sign.number);
        const bool is_unset = has_no_value(sign);
        const int used_on = watched_.sites[sign.site].line;
        return test_.at(
            read, "failed-read",
            fmt::format("this read fails, because {}, so `{}` {} when {} uses it", why_read_failed(sign),
                        sign.name, is_unset ? "has no value" : "still has its old value",
                        used_on == watched_.sites[read].line ? "this line" : fmt::format("line {}", used_on)),
            sign.text.empty()
                ? "Read only what the input has, or test whether the read worked before you use its value."
                : "Read the input in the form that it has, and test whether the read worked before you use "
                  "its value.");
    }

    std::optional<Explanation> unset_value(const Sign& sign) const {
        const bool is_letter = sign.number == 1 && sign.name.ends_with(']');
        return test_.at(
            sign.site, "unset-value",
            fmt::format("this line reads `{}`, which was never given a value", sign.name),
            fmt::format(
                "{} Here it holds a filler of the grader's, and in your own runs it may hold anything.",
                is_letter ? "Give it one first. If it is past the end of a string, see that the string "
                            "ends in '\\0', and stop there."
                          : "Give it one before this line, or do not read that far."));
    }

    std::optional<Explanation> no_terminator(const Sign& sign) const {
        const std::string name =
            sign.name.ends_with("[0]") ? sign.name.substr(0, sign.name.size() - 3) : sign.name;
        if (sign.kind == Sign::Kind::unterminated && sign.number == 0)
            return unset_value({.site = sign.site, .name = name});
        const bool is_full = sign.kind == Sign::Kind::unbounded;
        return test_.at(
            sign.site, "no-terminator",
            fmt::format("`{}` is used as a string here, but has no terminator after its {} character{}", name,
                        sign.number, sign.number == 1 ? "" : "s"),
            is_full ? "A string ends in the character '\\0', so its array needs room for one more than it "
                      "has letters."
                    : "A string ends in the character '\\0'. Put that after the last one that you store.");
    }

    std::optional<Explanation> failed_reads(Sign::Kind kind) const {
        const Sign* sign = watched_.sign(kind);
        if (sign == nullptr) return std::nullopt;
        if (sign->text.empty())
            return test_.at(sign->site, "failed-read", "this line goes on reading after the input has ended",
                            "Stop at the end of the input too: test whether each read worked.");
        return test_.at(
            sign->site, "failed-read", "this read fails again and again, because " + why_read_failed(*sign),
            "A read that fails takes nothing, so the next one meets the same text. Test whether it worked.");
    }

    std::optional<Explanation> narrowing() const {
        const Sign* sign = watched_.sign(Sign::Kind::narrowed);
        if (sign == nullptr) return std::nullopt;
        return test_.at(sign->site, "narrowed",
                        fmt::format("{} does not fit in the type {}, so here it becomes {}", sign->text,
                                    sign->name, sign->number));
    }

    const WatchedTest& test_;
    const Watched& watched_;
};

}  // namespace

std::optional<Explanation> cause_from_signs(const WatchedTest& test) { return SignTeller(test).cause(); }

std::vector<std::optional<Explanation>> facts_from_signs(const WatchedTest& test) {
    return SignTeller(test).facts();
}

}  // namespace grader
