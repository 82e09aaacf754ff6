#include "explain/crash.h"

#include <array>
#include <csignal>

#include "sandbox/keeper.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_frames = 64;
constexpr std::string_view precondition_sign = "Assertion '";

struct CrashSign {
    std::string_view sign;
    std::string_view symptom;
    std::string_view meaning;
};

constexpr std::string_view followed_null = "followed a null pointer, or the iterator of an empty container";

/// What AddressSanitizer says, and what that means. The first that fits is used.
constexpr std::array<CrashSign, 20> address_signs = {{
    {"stack-overflow", stack_overflow, "recursed until the stack ran out"},
    {"heap-buffer-overflow", "outside-block", "read or wrote outside a vector or other block of memory"},
    {"stack-buffer-", "outside-array", "read or wrote outside a local array or variable"},
    {"global-buffer-overflow", "outside-array", "read or wrote outside a global array"},
    {"heap-use-after-free", "use-after-free", "used memory that had been freed"},
    {"stack-use-after-return", "use-after-return", "used a local variable of a function that had returned"},
    {"stack-use-after-scope", "use-after-scope", "used a temporary or local variable that no longer exists"},
    {"double-free", "double-free", "freed the same memory twice"},
    {"attempting free", "bad-free", "freed memory that it had not allocated"},
    {"allocation size", "huge-allocation", "asked for an impossible amount of memory"},
    {"out of memory", "huge-allocation", "asked for an impossible amount of memory"},
    {"negative-size-param", "backward-range", "used a range that ends before it begins"},
    {"param-overlap", "overlap", "copied between ranges that overlap"},
    {"alloc-dealloc-mismatch (operator new [] vs operator delete)", "wrong-delete",
     "freed an array from new[] with delete, where delete[] is needed"},
    {"alloc-dealloc-mismatch (operator new vs operator delete [])", "wrong-delete",
     "freed one object from new with delete[], where delete is needed"},
    {"alloc-dealloc-mismatch", "wrong-delete", "freed memory from malloc with delete, or from new with free"},
    {"zero page", "null", followed_null},
    {"SEGV", "wild", "used memory that is not its own"},
    {"FPE", "division-by-zero", "divided by zero"},
    {"ABRT", "abort", "called abort"},
}};

/// The same for UBSan. The compiler fills an unset local variable with 0xaa, and the allocator a block with
/// 0xbe.
constexpr std::array<CrashSign, 7> undefined_signs = {{
    {"execution reached the end", "no-return", "reached the end of a function without a return"},
    {"null pointer", "null", followed_null},
    {"0xaaaaaaaaaaaa", "unset-pointer", "followed a pointer that was never given a value"},
    {"0xbebebebebebe", "unset-pointer", "followed a pointer that was never given a value"},
    {"division by zero", "division-by-zero", "divided by zero"},
    {"signed integer overflow", "overflow", ""},
    {"out of bounds for type", "outside-array", ""},
}};

/// From `marker` to the end of its last line in the text; empty if it is not there.
std::string rest_of_line(const std::string& text, std::string_view marker) {
    const std::size_t start = text.rfind(marker);
    return start == std::string::npos ? "" : trimmed(text.substr(start, text.find('\n', start) - start));
}

/// Those of the first stack in the report.
std::vector<std::string> offsets_in(const std::string& report, const fs::path& library) {
    std::vector<std::string> offsets;
    bool in_stack = false;
    for (const std::string& line : lines_of(report)) {
        const bool is_frame = line.starts_with("frame 0x");
        if ((in_stack && !is_frame) || offsets.size() == most_frames) break;
        in_stack = is_frame;
        if (is_frame && line.ends_with(library.string()))
            offsets.push_back(fmt::format("{:#x}", std::strtoull(line.c_str() + 6, nullptr, 16)));
    }
    return offsets;
}

Death with_symptom(Death death, std::string_view kind, std::map<std::string, std::string> facts = {}) {
    death.symptom = {std::string(kind), {std::move(facts)}};
    return death;
}

Death explain_overrun(const Remains& remains) {
    const double seconds = remains.budget.cpu_seconds;
    switch (remains.overrun) {
        case Overrun::cpu:
            return with_symptom(
                {Status::timed_out, fmt::format("was still running after {} s of processor time", seconds)},
                "out-of-time");
        case Overrun::sleep:
            return {Status::timed_out, fmt::format("was still asleep or waiting after {} s", seconds)};
        case Overrun::threads:
            return {Status::crashed,
                    fmt::format("started too many threads: the limit is {}", remains.budget.threads)};
        case Overrun::processes:
            return {Status::crashed,
                    fmt::format("started too many processes: the limit is {} at once", most_processes)};
        case Overrun::disk:
            return {Status::crashed,
                    fmt::format("wrote more than {} MB of files", largest_test_output >> 20)};
        case Overrun::starved:
            throw Starved();
        default:
            return with_symptom(
                {Status::crashed, fmt::format("used more than {} MB of memory", remains.budget.memory_mb)},
                "out-of-memory");
    }
}

/// The line in which libstdc++ says which function's precondition failed.
std::string precondition_line(const std::string& output) {
    const std::size_t at = output.rfind(precondition_sign);
    if (at == std::string::npos) return "";
    const std::size_t start = output.rfind('\n', at) + 1;
    return output.substr(start, output.find('\n', at) - start);
}

/// "back", from "... std::vector<int>::back() [_Tp = int]: Assertion '!this->empty()' failed."
std::string member_in(const std::string& line) {
    const std::string head = line.substr(0, line.find('('));
    return head.substr(head.rfind(':') + 1);
}

Death broken_precondition(const std::string& member, const std::string& check) {
    if (member == "operator[]") return {.what = "used an index that is out of range"};
    if (contains(std::array{"back", "front", "top", "pop", "pop_back", "pop_front"}, member))
        return {.what = "called " + member + "() on an empty container"};
    return {.what = "broke a precondition of the standard library", .detail = check};
}

/// The C and C++ libraries give their reason on standard error before they abort.
std::optional<Death> explain_abort(const std::string& output) {
    if (const std::string line = precondition_line(output); !line.empty()) {
        const std::string member = member_in(line);
        const std::string check = rest_of_line(line, precondition_sign);
        return with_symptom(broken_precondition(member, check), "precondition",
                            {{"member", member}, {"check", check}});
    }
    if (const std::string line = rest_of_line(output, "Assertion `"); !line.empty())
        return with_symptom({.what = "failed an assert", .detail = line}, "failed-assert");
    if (const std::string line = rest_of_line(output, "terminate called"); !line.empty()) {
        const std::string detail = trimmed(line + "\n" + rest_of_line(output, "what():"));
        return Death{.what = "threw an exception that nothing could catch",
                     .detail = detail,
                     .symptom = symptom_of_exception(detail)};
    }
    return std::nullopt;
}

/// Of a death that a sanitizer reports. A failed assert or an exception would end any build alike.
Cause cause_of(const Symptom& symptom) {
    if (symptom.kind == stack_overflow) return Cause::stack;
    if (symptom.kind == "failed-assert" || symptom.kind == "abort" || symptom.kind == "exception")
        return Cause::none;
    return Cause::undefined_behaviour;
}

Death explain_report(const Remains& remains) {
    const std::string& report = remains.sanitizer_report;
    if (const std::string line = rest_of_line(report, "runtime error: "); !line.empty()) {
        const std::string cause = line.substr(line.find(": ") + 2);
        const Death undefined{.what = "did something that the language leaves undefined",
                              .detail = cause.find("0x") == std::string::npos ? cause : ""};
        for (const auto& [sign, symptom, meaning] : undefined_signs) {
            if (cause.find(sign) == std::string::npos) continue;
            return with_symptom(meaning.empty() ? undefined : Death{.what = std::string(meaning)}, symptom,
                                {{"cause", undefined.detail}});
        }
        return with_symptom(undefined, "undefined", {{"cause", undefined.detail}});
    }
    if (report.find("ABRT") != std::string::npos) {
        if (const auto death = explain_abort(remains.output)) return *death;
    }
    for (const auto& [sign, symptom, meaning] : address_signs) {
        if (report.find(sign) == std::string::npos) continue;
        const bool writes = report.find("WRITE") != std::string::npos;
        return with_symptom({.what = std::string(meaning)}, symptom,
                            {{"access", writes ? "writes" : "reads"}});
    }
    return {.what = "crashed"};
}

}  // namespace

Symptom symptom_of_exception(const std::string& account) {
    return {"exception", {{{"exception", replaced(account, "\n", " ")}}}};
}

std::string without_last_words(std::string output) {
    const std::string line = precondition_line(output);
    if (const std::size_t path = line.find("/usr/"); path != std::string::npos)
        output = replaced(output, line.substr(path) + "\n", "");
    return replaced(output, "AddressSanitizer:DEADLYSIGNAL\n", "");
}

Death explain(const Remains& remains, const fs::path& library) {
    if (remains.overrun != Overrun::none) {
        Death death = explain_overrun(remains);
        if (remains.overrun == Overrun::cpu) death.cause = Cause::time;
        if (remains.overrun == Overrun::memory) death.cause = Cause::memory;
        return death;
    }
    if (remains.exit.killed_from_outside())
        throw Fault("a worker was killed from outside, by {}", remains.exit.text());

    const bool unloaded = !remains.is_loaded && remains.sanitizer_report.starts_with(load_failure);
    const std::string undefined =
        rest_of_line(unloaded ? remains.sanitizer_report : remains.output, "undefined symbol: ");
    if (!undefined.empty() && (unloaded || remains.exit.code == 127)) {
        return {.status = Status::compile_error,
                .what = "needs something that is declared but never defined",
                .detail = undefined,
                .cause = Cause::build};
    }
    if (unloaded) {
        return {.what = "could not be loaded",
                .detail = trimmed(remains.sanitizer_report.substr(load_failure.size())),
                .doubt = "it compiles, but could not be loaded",
                .cause = Cause::build};
    }
    if (remains.sanitizer_report.empty()) {
        if (remains.exit.signal == SIGSYS)
            return {.what = "was stopped by the sandbox", .doubt = "the sandbox stopped it at a system call"};
        if (const auto death = explain_abort(remains.output); death && remains.exit.signal == SIGABRT)
            return *death;
        if (remains.exit.signal != 0) return {.what = "was ended by " + remains.exit.text()};
        return {.what = fmt::format("ended the program, with {}, instead of returning", remains.exit.text())};
    }
    Death death = explain_report(remains);
    death.cause = cause_of(death.symptom);
    death.offsets = offsets_in(remains.sanitizer_report, library);
    if (const std::size_t freed = remains.sanitizer_report.find("freed by thread");
        freed != std::string::npos)
        death.freed_offsets =
            offsets_in(remains.sanitizer_report.substr(
                           freed, remains.sanitizer_report.find("previously allocated") - freed),
                       library);
    constexpr std::string_view unknown = "on unknown address ";
    if (const std::string line = rest_of_line(remains.sanitizer_report, unknown);
        line.size() > unknown.size())
        death.address = std::strtoull(line.c_str() + unknown.size(), nullptr, 16);
    death.may_be_left_out =
        death.detail.starts_with("terminate called without") || death.symptom.kind == "abort";
    return death;
}

}  // namespace grader
