#include "model/marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace grader {

Marks Marks::nearest(double marks) { return Marks(std::llround(marks * unit)); }

std::optional<Marks> Marks::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const std::size_t point = std::min(text.find('.'), text.size());
    std::string fraction(text.substr(std::min(point + 1, text.size())));
    if (point > 9 || fraction.size() > 6 || point + fraction.size() == 0) return std::nullopt;
    fraction.resize(6, '0');
    const std::string digits = std::string(text.substr(0, point)) + fraction;
    if (digits.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
    return Marks(negative ? -std::stoll(digits) : std::stoll(digits));
}

std::string Marks::text() const {
    const std::int64_t size = std::abs(millionths_);
    std::string digits = fmt::format("{}{}.{:06}", millionths_ < 0 ? "-" : "", size / unit, size % unit);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return digits;
}

Marks Marks::share(Marks part, Marks whole) const {
    return Marks(
        static_cast<std::int64_t>(static_cast<__int128>(millionths_) * part.millionths_ / whole.millionths_));
}

Marks Marks::percent(Marks percentage) const {
    const __int128 product = static_cast<__int128>(millionths_) * percentage.millionths_;
    return Marks(static_cast<std::int64_t>(product / unit / 100));
}

}  // namespace grader
