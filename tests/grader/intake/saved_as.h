#pragma once

#include <unicode/ucnv.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace grader {

/// The bytes that an editor would write for UTF-8 `text`, in an encoding that ICU knows by this name.
inline std::string saved_as(const char* encoding, std::string_view text) {
    std::string bytes(4 * text.size() + 4, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t size =
        ucnv_convert(encoding, "UTF-8", bytes.data(), static_cast<std::int32_t>(bytes.size()), text.data(),
                     static_cast<std::int32_t>(text.size()), &status);
    if (U_FAILURE(status)) throw std::invalid_argument(u_errorName(status));
    return bytes.substr(0, size);
}

}  // namespace grader
