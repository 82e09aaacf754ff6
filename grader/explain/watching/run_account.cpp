#include "explain/watching/run_account.h"

#include <fmt/format.h>

#include <algorithm>

#include "explain/watching/line_values.h"
#include "support/text.h"

namespace grader {
namespace {

using SignKind = Sign::Kind;

std::string why_read_failed(const Sign& sign) {
    return sign.text.empty() ? "the input has ended"
                             : fmt::format("what comes next in the input is `{}`", sign.text);
}

class RunTeller {
public:
    explicit RunTeller(const WatchedTest& test) : test_(test), watched_(test.watched) {}

    RunAccount tell() const {
        RunAccount account{.cause = cause()};
        const auto add = [&](const std::optional<Explanation>& fact) {
            if (fact && (!account.cause || account.cause->id != fact->id) &&
                std::ranges::count(account.seen, fact->id, &Explanation::id) == 0)
                account.seen.push_back(*fact);
        };
        if (test_.status == Status::passed) return account;
        if (const Sign* stale = watched_.sign(SignKind::stale_value)) add(stale_value(*stale));
        add(narrowing());
        add(failed_reads(SignKind::failed_reads));
        if (test_.status == Status::timed_out) add(endless_loop());
        if (test_.status == Status::crashed && test_.is_the_same) add(values_at_crash());
        if (test_.status == Status::wrong_answer && test_.is_the_same) {
            add(test_.has_wrong_output ? wrong_output() : wrong_result());
            if (test_.has_wrong_output && !account.cause) add(condition_before_output());
        }
        // Input that is all read before anything is printed is plainer by itself.
        const std::size_t last_typed = watched_.dialogue.rfind("«");
        const auto is_printed = [](const std::string& line) { return !line.starts_with("«"); };
        if (last_typed != std::string::npos &&
            std::ranges::any_of(lines_of(watched_.dialogue.substr(0, last_typed)), is_printed))
            account.dialogue = watched_.dialogue;
        return account;
    }

private:
    std::string code_at(int site) const {
        const WatchSite& place = watched_.sites[site];
        const auto text = test_.sources.find(place.file);
        const std::vector<std::string> lines = lines_of(text == test_.sources.end() ? "" : text->second);
        return place.line >= 1 && place.line <= std::ssize(lines) ? lines[place.line - 1] : "";
    }

    /// Nothing if the site is in none of the sources, as when the code has written in the log.
    std::optional<Explanation> at(int site, const char* id, std::string problem,
                                  std::string remedy = "") const {
        const WatchSite& place = watched_.sites[site];
        if (code_at(site).empty()) return std::nullopt;
        return Explanation{.id = fmt::format("run-{}", id),
                           .where = {place.file, place.line},
                           .problem = std::move(problem),
                           .remedy = std::move(remedy)};
    }

    /// The earliest, since a later one may be its result.
    std::optional<Explanation> cause() const {
        for (const Sign& sign : watched_.signs) {
            if (auto mistake = mistake_in(sign)) return mistake;
        }
        return std::nullopt;
    }

    std::optional<Explanation> mistake_in(const Sign& sign) const {
        // Code may mean to keep a value when a read fails, so that is only a fact.
        if (sign.kind == SignKind::stale_value) return has_no_value(sign) ? stale_value(sign) : std::nullopt;
        if (sign.kind == SignKind::unset_value) return unset_value(sign);
        if (sign.kind == SignKind::unterminated || sign.kind == SignKind::unbounded)
            return no_terminator(sign);
        const bool never_stops = sign.kind == SignKind::endless_reads ||
                                 (sign.kind == SignKind::failed_reads && test_.status == Status::crashed);
        return never_stops ? failed_reads(sign.kind) : std::nullopt;
    }

    bool has_no_value(const Sign& stale) const {
        const Sign* unset = watched_.sign(SignKind::unset_value);
        return unset != nullptr && unset->step == stale.step && unset->name == stale.name;
    }

    std::optional<Explanation> stale_value(const Sign& sign) const {
        const auto read = static_cast<int>(sign.number);
        const bool is_unset = has_no_value(sign);
        const int used_on = watched_.sites[sign.site].line;
        return at(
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
        return at(sign.site, "unset-value",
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
        if (sign.kind == SignKind::unterminated && sign.number == 0)
            return unset_value({.site = sign.site, .name = name});
        const bool is_full = sign.kind == SignKind::unbounded;
        return at(sign.site, "no-terminator",
                  fmt::format("`{}` is used as a string here, but has no terminator after its {} character{}",
                              name, sign.number, sign.number == 1 ? "" : "s"),
                  is_full
                      ? "A string ends in the character '\\0', so its array needs room for one more than it "
                        "has letters."
                      : "A string ends in the character '\\0'. Put that after the last one that you store.");
    }

    std::optional<Explanation> failed_reads(SignKind kind) const {
        const Sign* sign = watched_.sign(kind);
        if (sign == nullptr) return std::nullopt;
        if (sign->text.empty())
            return at(sign->site, "failed-read", "this line goes on reading after the input has ended",
                      "Stop at the end of the input too: test whether each read worked.");
        return at(
            sign->site, "failed-read", "this read fails again and again, because " + why_read_failed(*sign),
            "A read that fails takes nothing, so the next one meets the same text. Test whether it worked.");
    }

    std::optional<Explanation> narrowing() const {
        const Sign* sign = watched_.sign(SignKind::narrowed);
        if (sign == nullptr) return std::nullopt;
        return at(sign->site, "narrowed",
                  fmt::format("{} does not fit in the type {}, so here it becomes {}", sign->text, sign->name,
                              sign->number));
    }

    /// What the loop's own line mentions, as it was at the start of each of the last rounds.
    std::string what_loop_changes(int loop) const {
        std::map<std::string, std::set<Held>> values;
        std::set<std::int64_t> rounds;
        const std::int64_t last_round = watched_.sign(SignKind::looping)->number;
        const std::string code = code_at(loop) + "\n" + code_of_last_line(loop);
        for (const StepSeen& step : watched_.steps) {
            if (step.place.loop != loop || step.place.number < watched_.tally.steps / 2 ||
                step.place.round > last_round + 1)
                continue;
            rounds.insert(step.place.round);
            for (const HeldVariable* variable : variables_mentioned(code, step)) {
                if (variable->value.shape == Held::Shape::single)
                    values[variable->name].insert(variable->value);
            }
        }
        constexpr std::size_t fewest_rounds = 3;
        std::vector<std::string> still;
        std::vector<std::string> moving;
        for (const auto& [name, held] : values) {
            if (held.size() > 1) moving.push_back("`" + name + "`");
            if (held.size() == 1)
                still.push_back(fmt::format("`{}` stayed {}", name, text_of(*held.begin())));
        }
        if (!moving.empty()) still.push_back(listed(moving) + " kept changing");
        if (rounds.size() < fewest_rounds || still.empty()) return "";
        return fmt::format(". In the last {} of those, {}", rounds.size(), listed(still));
    }

    /// A `do` has its condition there.
    std::string code_of_last_line(int loop) const {
        const WatchSite& place = watched_.sites[loop];
        const auto is_last = [&](const WatchSite& each) {
            return each.file == place.file && each.line == place.last_line;
        };
        const auto last = std::ranges::find_if(watched_.sites, is_last);
        return last == watched_.sites.end() || !mentions(code_at(loop), "do")
                   ? ""
                   : code_at(static_cast<int>(last - watched_.sites.begin()));
    }

    std::optional<Explanation> endless_loop() const {
        if (const Sign* loop = watched_.sign(SignKind::looping))
            return at(loop->site, "looping",
                      fmt::format("it was still in this loop after {} rounds{}", loop->number,
                                  what_loop_changes(loop->site)));
        if (!watched_.tally.is_cut_short || watched_.steps.empty()) return std::nullopt;
        const StepPlace& last = watched_.steps.back().place;
        return at(last.site, "still-running",
                  fmt::format("after {} steps it was here, {} calls deep", last.number, last.depth + 1));
    }

    std::optional<Explanation> values_at_crash() const {
        if (watched_.steps.empty() || !test_.failure.where || watched_.tally.running == no_site)
            return std::nullopt;
        // After an exception, the last step is the one before the line that threw.
        const StepSeen& last = watched_.steps.back();
        const WatchSite& place = watched_.sites[watched_.tally.running];
        const bool is_there =
            place.file == test_.failure.where->file && place.line == test_.failure.where->line;
        if (!is_there || last.place.number != watched_.tally.steps || last.kind == StepKind::returned)
            return std::nullopt;
        const std::string values = values_in(code_at(watched_.tally.running), last);
        if (values.empty()) return std::nullopt;
        return at(watched_.tally.running, "values",
                  (last.kind == StepKind::stopped ? "" : "as the line begins, ") + values);
    }

    /// "; after it, `sum` is 7".
    std::string circumstances(int site, std::int64_t number) const {
        const StepSeen* step = watched_.step(number);
        if (step == nullptr || step->place.site != site) return "";
        const std::string values = values_and_origins_in(code_at(site), watched_.sites[site].line, *step);
        return values.empty() ? "" : "; after it, " + values;
    }

    std::optional<Explanation> wrong_output() const {
        if (const Sign* sign = watched_.sign(SignKind::wrong_byte))
            return at(
                sign->site, "wrong-output",
                "this line printed the first character that differs" + circumstances(sign->site, sign->step));
        if (watched_.tally.met_end_of_input != no_site) {
            const std::string& input = test_.failure.input;
            return at(
                watched_.tally.met_end_of_input, "input-ended",
                fmt::format(
                    "this line met the end of the input{}. Nothing was printed after that, and more is "
                    "expected",
                    input.empty() || input.ends_with('\n') ? "" : ", whose last line has no line break"));
        }
        if (watched_.tally.last_printed != no_site)
            return at(watched_.tally.last_printed, "last-output",
                      "this line was the last to print anything, and more is expected");
        return std::nullopt;
    }

    /// One that was tested just before the wrong character was printed, or just before the end if some are
    /// missing.
    std::optional<Explanation> condition_before_output() const {
        const Sign* wrong = watched_.sign(SignKind::wrong_byte);
        if (wrong == nullptr && watched_.tally.met_end_of_input != no_site) return std::nullopt;
        const std::int64_t last = wrong != nullptr ? wrong->step : watched_.tally.steps;
        for (const std::int64_t back : {0, 1, 2}) {
            const StepSeen* step = watched_.step(last - back);
            if (step == nullptr || step->kind != StepKind::ran) continue;
            const int site = step->place.site;
            if (!mentions(code_at(site), "if") && !mentions(code_at(site), "switch")) continue;
            if (site == (wrong != nullptr ? wrong->site : watched_.tally.last_printed)) break;
            return at(
                site, "condition",
                fmt::format("this condition was tested just before {}{}",
                            wrong != nullptr ? "that" : "the end", circumstances(site, step->place.number)));
        }
        return std::nullopt;
    }

    /// A function's variables end between its return statement and its return, each of which may be a step.
    const StepSeen& with_its_variables(const StepSeen& returned) const {
        for (const std::int64_t back : {1, 2}) {
            const StepSeen* earlier = watched_.step(returned.place.number - back);
            if (earlier != nullptr && earlier->kind == StepKind::ran &&
                earlier->place.site == returned.place.site && earlier->place.depth == returned.place.depth)
                return *earlier;
        }
        return returned;
    }

    std::optional<Explanation> wrong_result() const {
        const int site = watched_.tally.last_returned;
        if (site == no_site) return std::nullopt;
        const std::string& function = watched_.sites[site].function;
        const StepSeen* step = watched_.step(watched_.tally.last_returned_step);
        if (step == nullptr || (!test_.judges_a_result && !mentions(test_.check, function)))
            return std::nullopt;
        const std::string values =
            values_and_origins_in(code_at(site), watched_.sites[site].line, with_its_variables(*step));
        const std::string what =
            test_.judges_a_result ? "that" : fmt::format("{} from {}", clipped(step->returned, 60), function);
        return at(site, "wrong-result",
                  fmt::format("this line returned {}{}{}", what, values.empty() ? "" : ", when ", values));
    }

    const WatchedTest& test_;
    const Watched& watched_;
};

}  // namespace

RunAccount account_of_run(const WatchedTest& test) { return RunTeller(test).tell(); }

}  // namespace grader
