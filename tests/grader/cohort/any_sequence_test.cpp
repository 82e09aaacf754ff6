#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <random>

#include "cohort/merge.h"
#include "cohort/small_class.h"
#include "cohort/store/decision_files.h"
#include "support/text.h"

namespace {

int renames_until_kill = -1;

}  // namespace

/// Every file of a results folder is put in place by a rename, so dying before the Nth tries every state that
/// a kill can leave.
extern "C" int rename(const char* from, const char* to) noexcept {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (renames_until_kill >= 0 && renames_until_kill-- == 0) _exit(0);
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

namespace grader {

/// A tired instructor: random runs, with wrong parts, old files and kills among them.
class AnySequence : public SmallClass, public testing::WithParamInterface<int> {
protected:
    using Totals = std::map<std::string, Marks>;

    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    bool one_in(int count) { return below(count) == 0; }
    std::string any_student() { return fmt::format("{}{}", one_in(5) ? "S" : "s", below(4)); }

    /// A new file, or one that was used before.
    std::string new_or_old(std::vector<std::string>& used, const std::function<void(const fs::path&)>& make) {
        if (!used.empty() && one_in(2)) return used[below(used.size())];
        make(used.emplace_back(scratch.path() / fmt::format("input{}", ++count_)));
        return used.back();
    }

    void make_download(const fs::path& path) {
        const int files = 1 + below(3);
        for (int number = 0; number < 4; ++number) {
            const fs::path folder = path / fmt::format("s{}", number);
            if (number > 0 && one_in(6)) continue;
            if ((files & 1) != 0)
                write_file(folder / "shapes.h", std::to_string(below(11)) + (one_in(5) ? " odd" : ""));
            if ((files & 2) != 0 || one_in(8)) write_file(folder / "Sums.h", std::to_string(below(6)));
        }
    }

    void make_roster(const fs::path& path) {
        const char* letter = one_in(3) ? "S" : "s";
        const Rows extensions = {"", "", "", "", "1", "3 days", "none"};
        std::string text = "id,submitted,extension\n";
        for (int number = 0; number < 4; ++number)
            text += fmt::format("{}{},2016-12-{:02} 10:00,{}\n", letter, number, 6 + below(11),
                                extensions[below(extensions.size())]);
        write_file(path, text);
    }

    void make_adjustments(const fs::path& path) {
        const bool from_reviews = fs::exists(out_ / "reviews.csv") && !one_in(3);
        write_file(path, (from_reviews ? read_file(out_ / "reviews.csv") : "id,question,marks,reason\n") +
                             fmt::format("{},{},{},reason {}.\n", any_student(), one_in(2) ? "area" : "sum",
                                         one_in(6) ? "withdraw" : std::to_string(below(6)), count_));
    }

    void choose_inputs() {
        download = new_or_old(downloads_, [&](const fs::path& path) { make_download(path); });
        request = {.out = out_, .term = late_term(), .part = Rows{"", "a", "b"}[below(3)], .jobs = 1};
        if (!one_in(3))
            request.rosters = {new_or_old(rosters_, [&](const fs::path& path) { make_roster(path); })};
        if (one_in(2))
            request.adjustments = {
                new_or_old(adjustments_, [&](const fs::path& path) { make_adjustments(path); })};
    }

    void tell(const ClassSummary& summary) const { write_file(told_, closing_text(summary, out_)); }

    /// In a process of its own, which may be killed. Returns whether it ran to its end.
    bool run(const std::function<void()>& command) {
        const int kill_at = one_in(3) ? below(14) : -1;
        fs::remove(told_);
        const pid_t child = fork();
        if (child == 0) {
            renames_until_kill = kill_at;
            try {
                command();
                _exit(1);
            } catch (const InputError&) {
                _exit(2);
            } catch (...) {
                _exit(3);
            }
        }
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) != 3);
        return WEXITSTATUS(status) == 1;
    }

    bool mark_once() {
        choose_inputs();
        return run([&] {
            mark_class(read_download(download, out_), assignment, marker, request,
                       {.report = [&](const MarkOutcome& outcome) { tell(outcome.summary); }});
        });
    }

    bool merge_once() {
        const fs::path shards = new_or_old(shards_, [&](const fs::path& path) {
            choose_inputs();
            for (const int number : {1, 2}) {
                request.shard = {number, 2};
                request.out = path / std::to_string(number);
                run([&] { mark_again(); });
            }
        });
        return run([&] {
            merge_shards({shards / "1", shards / "2"}, out_, {},
                         [&](const ClassSummary& summary) { tell(summary); });
        });
    }

    /// An export changes nothing, and gives the gradebook's totals.
    void export_once() {
        request.out = out_;
        order.allow_open_reviews = true;
        const std::string sheet = "Student,ID,CW (1)\nA,s0,\n";
        if (!run([&] { exported("canvas", sheet); })) return;
        const Totals now = totals();
        const std::string filled = lines_of(read_file(order.out)).at(1).substr(5);
        EXPECT_EQ(Marks::parse(filled), now.contains("s0") ? std::optional(now.at("s0")) : std::nullopt);
    }

    /// By id in lower case.
    Totals totals() const {
        Totals found;
        if (!fs::exists(out_ / "gradebook.csv")) return found;
        for (const std::string& line : lines_of(replaced(read_file(out_ / "gradebook.csv"), "\r", ""))) {
            if (const auto total = Marks::parse(line.substr(line.rfind(',') + 1))) {
                EXPECT_TRUE(found.emplace(lower_case(line.substr(0, line.find(','))), *total).second)
                    << "two rows: " << line;
            }
        }
        return found;
    }

    /// Notes what the last command has lost, which some run must then tell.
    void take_stock() {
        const Totals now = totals();
        for (const auto& [id, total] : totals_) {
            if ((now.contains(id) ? now.at(id) : Marks()) < total) owed_.insert(id + ": total ");
        }
        totals_ = now;

        const DecisionLog log = load_decisions(ResultsFolder::to_read(out_, {}));
        std::set<std::string> kept;
        for (const Decision& each : log.entries())
            kept.insert(fmt::format("{} {} {}", each.stamp.at, each.id, in_words(each)));
        EXPECT_THAT(kept, testing::IsSupersetOf(kept_));
        kept_ = kept;
        std::set<std::string> standing;
        for (const std::string& id : log.students()) {
            for (const Decision& each : log.standing_for(id))
                standing.insert(lower_case(id + ": " + in_words(each)));
        }
        std::ranges::set_difference(standing_, standing, std::inserter(owed_, owed_.end()));
        standing_ = standing;

        if (!fs::exists(told_)) return;
        for (const std::string& loss : std::exchange(owed_, {}))
            EXPECT_THAT(lower_case(read_file(told_)), HasSubstr(loss))
                << read_file(told_) << read_file(out_ / "history.json");
    }

private:
    std::mt19937 random_{static_cast<unsigned>(GetParam())};
    fs::path out_ = request.out;
    fs::path told_ = scratch.path() / "told.txt";
    int count_ = 0;
    std::vector<std::string> downloads_;
    std::vector<std::string> rosters_;
    std::vector<std::string> adjustments_;
    std::vector<std::string> shards_;
    Totals totals_;
    std::set<std::string> kept_;  ///< Every decision that the folder has ever held.
    std::set<std::string> standing_;
    std::set<std::string> owed_;
};

TEST_P(AnySequence, LosesNoDecisionAndLowersNoMarkUnannounced) {
    int finished = 0;
    for (int step = 0; step < 40 && !HasFailure(); ++step) {
        SCOPED_TRACE(fmt::format("step {}", step));
        const int command = below(6);
        if (command == 0) export_once();
        if (command > 0 && (command < 3 ? merge_once() : mark_once())) ++finished;
        take_stock();
    }
    EXPECT_GE(finished, 4);
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnySequence, testing::Range(0, 12));

}  // namespace grader
