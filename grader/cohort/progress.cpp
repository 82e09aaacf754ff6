#include "cohort/progress.h"

#include <fmt/format.h>

namespace grader {
namespace {

std::string rough_duration(std::chrono::milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    if (seconds < 90) return fmt::format("{} s", seconds);
    const auto minutes = (seconds + 30) / 60;
    return minutes < 90 ? fmt::format("{} min", minutes)
                        : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

}  // namespace

std::string Progress::step(std::size_t done, std::size_t count, std::chrono::milliseconds now) {
    if (done == 0) start_ = last_line_ = now;
    std::string words = fmt::format("{} of {}", done, count);
    if (done == count) {
        words += " in " + rough_duration(now - start_);
    } else if (done > 0) {
        words += fmt::format(
            ", about {} left",
            rough_duration((now - start_) * static_cast<long>(count - done) / static_cast<long>(done)));
    }
    if (on_terminal_) {
        constexpr std::size_t width = 30;
        return fmt::format("\r\x1b[KMarking [{:<{}}] {}{}", std::string(width * done / count, '#'), width,
                           words, done == count ? "\n" : "");
    }
    if (done == 0) return fmt::format("Marking {} submission{}\n", count, count == 1 ? "" : "s");
    if (done < count && now - last_line_ < std::chrono::seconds(10)) return {};
    last_line_ = now;
    return "Marked " + words + "\n";
}

}  // namespace grader
