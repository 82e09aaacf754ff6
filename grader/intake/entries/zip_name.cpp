#include "intake/entries/zip_name.h"

#include <algorithm>

namespace grader {

std::string zip_name_before(const ContentReader& zip, std::uint64_t data_start) {
    // A header is a fixed part, which ends in the sizes of the other two: the name, and extra fields.
    constexpr std::size_t fixed_size = 30;
    constexpr std::uint64_t longest_header = fixed_size + 2 * 0xffff;
    const std::uint64_t size = std::min(data_start, longest_header);
    const std::string bytes = zip.read(data_start - size, size);
    const auto size_at = [&](std::size_t at) -> std::size_t {
        return static_cast<unsigned char>(bytes[at]) | static_cast<unsigned char>(bytes[at + 1]) << 8;
    };
    for (std::size_t header_size = fixed_size; header_size <= bytes.size(); ++header_size) {
        const std::size_t start = bytes.size() - header_size;
        const std::size_t name = start + fixed_size;
        if (bytes.compare(start, 4, "PK\3\4") == 0 &&
            name + size_at(name - 4) + size_at(name - 2) == bytes.size())
            return bytes.substr(name, size_at(name - 4));
    }
    return {};
}

}  // namespace grader
