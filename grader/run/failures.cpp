#include "run/failures.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "explain/library_words.h"
#include "explain/messages.h"
#include "model/owner.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_value = 2000;
constexpr std::size_t longest_output = 1000;
constexpr std::size_t largest_board = 40;

std::vector<std::string> in_hexadecimal(const std::vector<std::uint64_t>& offsets) {
    std::vector<std::string> texts;
    for (const std::uint64_t offset : offsets | std::views::take(256))
        texts.push_back(fmt::format("{:#x}", offset));
    return texts;
}

/// The stack runs out at whatever line needs a little more, so the lines before the first that recurs are
/// chance.
void start_at_recursion(std::vector<Location>& stack) {
    const auto recurs = std::ranges::find_if(
        stack, [&](const Location& line) { return std::ranges::count(stack, line) > 2; });
    if (recurs != stack.end()) stack.erase(stack.begin(), recurs);
}

}  // namespace

Death death_of(const WorkerRun& ran, const Built& built) {
    Death death = explain(ran.remains, built.libraries.back());
    if (!ran.remains.is_loaded && death.status != Status::compile_error && death.doubt.empty())
        death.what = "never started: the initialiser of a global variable " + death.what;
    return death;
}

const Lack* left_out_at(const Built& built, const Location& place) {
    const auto found = std::ranges::find_if(built.left_out, [&](const Lack& lack) {
        return lack.file == place.file && lack.first_line <= place.line && place.line <= lack.last_line;
    });
    return found == built.left_out.end() ? nullptr : &*found;
}

std::optional<Location> place_on_workbench(const std::string& path, int line) {
    const std::string plain = fs::path(path).lexically_normal();
    if (!plain.starts_with(built_at) || line <= 0) return std::nullopt;
    return Location{plain.substr(std::string_view(built_at).size()), line};
}

void FailureWriter::write_death(const Death& death, Failure failure, TestOutcome& outcome) {
    const Built& built = runner_.built;
    if (const std::uint64_t index = (death.address - first_missing_address) / missing_address_step;
        index < built.missing.size())
        return outcome.fail_for(built.missing[index]);
    const std::vector<Location>& stack = lines_of_stack(death.offsets);
    if (const Lack* lack =
            death.may_be_left_out && !stack.empty() ? left_out_at(built, stack.front()) : nullptr)
        return outcome.fail_for(*lack);
    failure.got = death.what;
    failure.detail = death.detail;
    failure.where = students_line(death.offsets);
    Symptom& symptom = outcome.symptom = death.symptom;
    symptom.stack = students_lines(death.offsets);
    if (symptom.kind == stack_overflow && !symptom.stack.empty()) {
        start_at_recursion(symptom.stack);
        failure.where = symptom.stack.front();
    }
    if (const std::vector<Location> freed = students_lines(death.freed_offsets); !freed.empty())
        symptom.facts.places["freed"] = {freed.front()};
    outcome.doubt = death.doubt;
    outcome.dispute.cause = death.cause;
    outcome.result.status = death.status;
    outcome.result.failure = made_safe(std::move(failure));
}

void FailureWriter::write_throw(const std::vector<std::uint64_t>& offsets, TestOutcome& outcome) {
    Failure& failure = outcome.result.failure.value();
    const std::vector<Location> stack = students_lines(in_hexadecimal(offsets));
    if (stack.empty()) return;
    failure.where = stack.front();
    outcome.symptom = symptom_of_exception(failure.got + " " + failure.detail);
    outcome.symptom.stack = stack;
    if (stack.size() > 1) outcome.symptom.facts.places["caller"] = {stack[1]};
}

void FailureWriter::write_leak(const Leak& leak, TestOutcome& outcome) {
    if (leak.blocks <= 0) return;
    const std::vector<std::string> offsets = in_hexadecimal(leak.offsets);
    outcome.symptom = {.kind = "leak", .stack = students_lines(offsets)};
    const std::optional<Location> where = students_line(offsets);
    Failure failure{.call = outcome.result.name, .where = where};
    if (leak.blocks == 1) {
        failure.got = fmt::format("left a block of {} bytes that is never freed", leak.bytes);
        if (where) failure.detail = "This line allocated it.";
    } else {
        failure.got =
            fmt::format("left {} blocks, of {} bytes in all, that are never freed", leak.blocks, leak.bytes);
        if (where) failure.detail = "This line allocated one of them.";
    }
    outcome.leak = made_safe(std::move(failure));
}

void FailureWriter::write_leaks(const WorkerRun& ran, TestOutcome& outcome) {
    if (!runner_.checks_leaks) return;
    const auto searched = std::ranges::find(ran.events, TestEvent::Kind::searched, &TestEvent::kind);
    // A program that was meant to end with an error may well give up with its memory in hand.
    if (searched != ran.events.end() && (!searched->leak.is_in_doubt || ran.remains.exit.code != 0))
        return write_leak(searched->leak, outcome);
    outcome.is_leak_in_doubt = true;
    outcome.leak = {.call = printable_line(outcome.result.name),
                    .got = "ended without returning from main, before its memory was seen to be freed",
                    .hint = "return from main, so that destructors run and leaks can be counted"};
}

const std::vector<Location>& FailureWriter::lines_of_stack(const std::vector<std::string>& offsets) {
    const auto [entry, is_new] = lines_.try_emplace(offsets);
    if (!is_new || offsets.empty() || runner_.built.is_plain) return entry->second;
    const fs::path& library = runner_.built.libraries.back();
    const Limits& limits = runner_.assignment.limits;
    const Finished finished =
        run_confined(Words{runner_.tools.symbolizer, "-e", library} + offsets, runner_.isolation, {},
                     library.parent_path(), {limits.compile_cpu_seconds, limits.compile_memory_mb});
    for (const std::string& line : lines_of(finished.output)) {
        const std::size_t colon = line.rfind(':');
        if (const auto place =
                place_on_workbench(line.substr(0, colon), std::atoi(line.c_str() + (colon + 1))))
            entry->second.push_back(*place);
    }
    return entry->second;
}

std::vector<Location> FailureWriter::students_lines(const std::vector<std::string>& offsets) {
    std::vector<Location> lines = lines_of_stack(offsets);
    std::erase_if(lines, [&](const Location& place) {
        return owner_of(place.file, runner_.assignment.given) != Owner::student;
    });
    return lines;
}

std::optional<Location> FailureWriter::students_line(const std::vector<std::string>& offsets) {
    if (const std::vector<Location> own = students_lines(offsets); !own.empty()) return own.front();
    for (const Location& place : lines_of_stack(offsets)) {
        if (is_test_file(place.file)) return place;
    }
    return std::nullopt;
}

void FailureWriter::write_wrong_output(const Failure& failure, TestOutcome& outcome) const {
    outcome.result.status = Status::wrong_answer;
    outcome.result.failure = made_safe(failure);
    // It must not be reworded as a compiler's message is.
    outcome.result.failure->detail = printable(clipped(failure.detail, 2000));
}

Failure FailureWriter::made_safe(Failure failure) const {
    const fs::path& workbench = runner_.built.folder->path();
    if (failure.got.starts_with("threw ")) failure.got = in_students_words(failure.got);
    for (std::string* text : {&failure.call, &failure.got, &failure.expected})
        *text = printable_line(clipped(*text, longest_value));
    for (std::string* text : {&failure.detail, &failure.hint})
        *text = printable(clipped(plainly(*text, workbench), longest_value));
    failure.output = printable(
        clipped_in_the_middle(plainly(without_last_words(failure.output), workbench), longest_output));
    failure.input = printable(clipped_in_the_middle(replaced(failure.input, "\r\n", "\n"), longest_value));
    for (Board& board : failure.boards) {
        board.caption = printable_line(clipped(board.caption, longest_value));
        board.rows.resize(std::min(board.rows.size(), largest_board));
        for (std::vector<std::string>& row : board.rows) {
            row.resize(std::min(row.size(), largest_board));
            for (std::string& cell : row) cell = printable_line(clipped(cell, 16));
        }
    }
    return failure;
}

}  // namespace grader
