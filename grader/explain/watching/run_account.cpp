#include "explain/watching/run_account.h"

#include <fmt/format.h>

#include <algorithm>

#include "explain/watching/line_values.h"
#include "explain/watching/signs.h"
#include "support/text.h"

namespace grader {
namespace {

class RunTeller {
public:
    explicit RunTeller(const WatchedTest& test) : test_(test), watched_(test.watched) {}

    RunAccount tell() const {
        RunAccount account{.cause = cause_from_signs(test_)};
        const auto add = [&](const std::optional<Explanation>& fact) {
            if (fact && (!account.cause || account.cause->id != fact->id) &&
                std::ranges::count(account.seen, fact->id, &Explanation::id) == 0)
                account.seen.push_back(*fact);
        };
        if (test_.status == Status::passed) return account;
        for (const std::optional<Explanation>& fact : facts_from_signs(test_)) add(fact);
        if (test_.status == Status::timed_out) add(endless_loop());
        if (test_.status != Status::timed_out && test_.is_the_same) add(values_at_failure());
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
    /// What the loop's own line mentions, as it was at the start of each of the last rounds.
    std::string what_loop_changes(int loop) const {
        std::map<std::string, std::set<Held>> values;
        std::set<std::int64_t> rounds;
        const std::int64_t last_round = watched_.sign(Sign::Kind::looping)->number;
        const std::string code = test_.code_at(loop) + "\n" + code_of_last_line(loop);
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
        return last == watched_.sites.end() || !mentions(test_.code_at(loop), "do")
                   ? ""
                   : test_.code_at(static_cast<int>(last - watched_.sites.begin()));
    }

    std::optional<Explanation> endless_loop() const {
        if (const Sign* loop = watched_.sign(Sign::Kind::looping))
            return test_.at(loop->site, "looping",
                            fmt::format("it was still in this loop after {} rounds{}", loop->number,
                                        what_loop_changes(loop->site)));
        if (!watched_.tally.is_cut_short || watched_.steps.empty()) return std::nullopt;
        const StepPlace& last = watched_.steps.back().place;
        return test_.at(
            last.site, "still-running",
            fmt::format("after {} steps it was here, {} calls deep", last.number, last.depth + 1));
    }

    /// On the line that crashed, or that has a check of the student's own which failed.
    std::optional<Explanation> values_at_failure() const {
        if (watched_.steps.empty() || !test_.failure.where || watched_.tally.running == no_site)
            return std::nullopt;
        // After an exception, the last step is the one before the line that threw.
        const StepSeen& last = watched_.steps.back();
        const WatchSite& place = watched_.sites[watched_.tally.running];
        const bool is_there =
            place.file == test_.failure.where->file && place.line == test_.failure.where->line;
        if (!is_there || last.place.number != watched_.tally.steps || last.kind == StepKind::returned)
            return std::nullopt;
        const std::string values = values_in(test_.code_at(watched_.tally.running), last);
        if (values.empty()) return std::nullopt;
        return test_.at(watched_.tally.running, "values",
                        (last.kind == StepKind::stopped ? "" : "as the line begins, ") + values);
    }

    /// "; after it, `sum` is 7".
    std::string circumstances(int site, std::int64_t number) const {
        const StepSeen* step = watched_.step(number);
        if (step == nullptr || step->place.site != site) return "";
        const std::string values =
            values_and_origins_in(test_.code_at(site), watched_.sites[site].line, *step);
        return values.empty() ? "" : "; after it, " + values;
    }

    std::optional<Explanation> wrong_output() const {
        if (const Sign* sign = watched_.sign(Sign::Kind::wrong_byte))
            return test_.at(
                sign->site, "wrong-output",
                "this line printed the first character that differs" + circumstances(sign->site, sign->step));
        if (watched_.tally.met_end_of_input != no_site) {
            const std::string& input = test_.failure.input;
            return test_.at(
                watched_.tally.met_end_of_input, "input-ended",
                fmt::format(
                    "this line met the end of the input{}. Nothing was printed after that, and more is "
                    "expected",
                    input.empty() || input.ends_with('\n') ? "" : ", whose last line has no line break"));
        }
        if (watched_.tally.last_printed != no_site)
            return test_.at(watched_.tally.last_printed, "last-output",
                            "this line was the last to print anything, and more is expected");
        return std::nullopt;
    }

    /// One that was tested just before the wrong character was printed, or just before the end if some are
    /// missing.
    std::optional<Explanation> condition_before_output() const {
        const Sign* wrong = watched_.sign(Sign::Kind::wrong_byte);
        if (wrong == nullptr && watched_.tally.met_end_of_input != no_site) return std::nullopt;
        const std::int64_t last = wrong != nullptr ? wrong->step : watched_.tally.steps;
        for (const std::int64_t back : {0, 1, 2}) {
            const StepSeen* step = watched_.step(last - back);
            if (step == nullptr || step->kind != StepKind::ran) continue;
            const int site = step->place.site;
            if (!mentions(test_.code_at(site), "if") && !mentions(test_.code_at(site), "switch")) continue;
            if (site == (wrong != nullptr ? wrong->site : watched_.tally.last_printed)) break;
            return test_.at(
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
        const Location check = test_.failure.where.value_or(Location());
        if (step == nullptr ||
            (!test_.judges_a_result && !mentions(test_.code_on(check.file, check.line), function)))
            return std::nullopt;
        const std::string values =
            values_and_origins_in(test_.code_at(site), watched_.sites[site].line, with_its_variables(*step));
        const std::string what =
            test_.judges_a_result ? "that" : fmt::format("{} from {}", clipped(step->returned, 60), function);
        return test_.at(
            site, "wrong-result",
            fmt::format("this line returned {}{}{}", what, values.empty() ? "" : ", when ", values));
    }

    const WatchedTest& test_;
    const Watched& watched_;
};

}  // namespace

RunAccount account_of_run(const WatchedTest& test) { return RunTeller(test).tell(); }

}  // namespace grader
