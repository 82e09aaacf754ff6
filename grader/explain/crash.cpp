#include "explain/crash.h"

#include <array>
#include <csignal>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_frames = 24;

/// What AddressSanitizer says, and what that means. The first that fits is used.
constexpr std::array<std::pair<std::string_view, std::string_view>, 17> sanitizer_meanings = {{
    {"stack-overflow", "recursed until the stack ran out"},
    {"heap-buffer-overflow", "read or wrote outside a vector or other block of memory"},
    {"stack-buffer-", "read or wrote outside a local array or variable"},
    {"global-buffer-overflow", "read or wrote outside a global array"},
    {"heap-use-after-free",
     "used memory that had been freed, as through a pointer to a deleted object, or an iterator into a "
     "vector that has grown or gone"},
    {"stack-use-after-return", "used a local variable of a function that had returned"},
    {"stack-use-after-scope", "used a temporary or local variable that no longer exists"},
    {"double-free", "freed the same memory twice"},
    {"attempting free", "freed memory that it had not allocated"},
    {"allocation size", "asked for an impossible amount of memory"},
    {"out of memory", "asked for an impossible amount of memory"},
    {"negative-size-param", "used a range that ends before it begins"},
    {"param-overlap", "copied between ranges that overlap"},
    {"zero page", "followed a null pointer, or the iterator of an empty container"},
    {"SEGV", "used memory that is not its own"},
    {"FPE", "divided by zero"},
    {"ABRT", "called abort"},
}};

/// From `marker` to the end of its last line in the text; empty if it is not there.
std::string rest_of_line(const std::string& text, std::string_view marker) {
    const std::size_t start = text.rfind(marker);
    return start == std::string::npos ? "" : trimmed(text.substr(start, text.find('\n', start) - start));
}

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

Death explain_overrun(const Remains& remains) {
    const double seconds = remains.budget.cpu_seconds;
    switch (remains.overrun) {
        case Overrun::cpu:
            return {Status::timed_out,
                    fmt::format("was still running after {} s of processor time", seconds)};
        case Overrun::sleep:
            return {Status::timed_out, fmt::format("was still asleep or waiting after {} s", seconds)};
        case Overrun::threads:
            return {Status::crashed, "started too many threads"};
        case Overrun::starved:
            throw Starved();
        default:
            return {Status::crashed, fmt::format("used more than {} MB of memory", remains.budget.memory_mb)};
    }
}

/// The C and C++ libraries give their reason on standard error before they abort.
std::optional<Death> explain_abort(const std::string& output) {
    if (const std::string line = rest_of_line(output, "Assertion '"); !line.empty()) {
        return Death{
            .what = "misused a standard container, as by an index out of range or back() of an empty one",
            .detail = line};
    }
    if (const std::string line = rest_of_line(output, "Assertion `"); !line.empty())
        return Death{.what = "failed an assert", .detail = line};
    if (const std::string line = rest_of_line(output, "terminate called"); !line.empty()) {
        return Death{.what = "threw an exception that nothing could catch",
                     .detail = trimmed(line + "\n" + rest_of_line(output, "what():"))};
    }
    return std::nullopt;
}

Death explain_report(const Remains& remains) {
    const std::string& report = remains.sanitizer_report;
    if (const std::string line = rest_of_line(report, "runtime error: "); !line.empty()) {
        const std::string cause = line.substr(line.find(": ") + 2);
        if (cause.starts_with("execution reached the end"))
            return {.what = "reached the end of a function without a return"};
        if (cause.find("null pointer") != std::string::npos)
            return {.what = "followed a null pointer, or the iterator of an empty container"};
        return {.what = "did something that C++ leaves undefined",
                .detail = cause.find("0x") == std::string::npos ? cause : ""};
    }
    if (report.find("ABRT") != std::string::npos) {
        if (const auto death = explain_abort(remains.output)) return *death;
    }
    for (const auto& [sign, meaning] : sanitizer_meanings) {
        if (report.find(sign) != std::string::npos) return {.what = std::string(meaning)};
    }
    return {.what = "crashed"};
}

}  // namespace

Death explain(const Remains& remains, const fs::path& library) {
    if (remains.overrun != Overrun::none) return explain_overrun(remains);
    if (remains.exit.killed_from_outside())
        throw Fault("a worker was killed from outside, by {}", remains.exit.text());

    const bool unloaded = !remains.is_loaded && remains.sanitizer_report.starts_with(load_failure);
    const std::string undefined =
        rest_of_line(unloaded ? remains.sanitizer_report : remains.output, "undefined symbol: ");
    if (!undefined.empty() && (unloaded || remains.exit.code == 127)) {
        return {Status::compile_error, "needs something that is declared but never defined", undefined};
    }
    if (unloaded) {
        return {.what = "could not be loaded",
                .detail = trimmed(remains.sanitizer_report.substr(load_failure.size())),
                .doubt = "it compiles, but could not be loaded"};
    }
    if (remains.sanitizer_report.empty()) {
        if (remains.exit.signal != 0) return {.what = "was ended by " + remains.exit.text()};
        return {.what = fmt::format("ended the program, with {}, instead of returning", remains.exit.text())};
    }
    Death death = explain_report(remains);
    death.offsets = offsets_in(remains.sanitizer_report, library);
    constexpr std::string_view unknown = "on unknown address ";
    if (const std::string line = rest_of_line(remains.sanitizer_report, unknown);
        line.size() > unknown.size())
        death.address = std::strtoull(line.c_str() + unknown.size(), nullptr, 16);
    death.is_rethrow = death.detail.starts_with("terminate called without");
    return death;
}

}  // namespace grader
