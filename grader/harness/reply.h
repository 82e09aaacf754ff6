#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace harness {

/// How one call ended.
struct Reply {
    enum class Kind : std::uint8_t {
        returned,
        threw,
        stopped,  ///< The worker died or the call could not be made. Only the grader knows why.
        ended,    ///< Like stopped, and no further call of this test will be made.
    };

    Kind kind = Kind::returned;
    std::string value;  ///< The encoded result, or the exception's what().
    std::string type;   ///< Of the exception.
    std::string base;   ///< The nearest standard exception that it derives from, if any.
};

std::string encode_reply(const Reply& reply);
/// Throws Garbled.
Reply decode_reply(std::string_view bytes);

/// Runs the adapter's entry of that name in this process, and catches what it throws.
Reply serve_call(const std::string& name, std::string_view arguments);
/// The name of the call that ends a test, by destroying its kept objects. No CALL can have it.
inline constexpr const char* end_of_test = "~";

/// Whether a call has used kept() in this test.
bool has_kept_objects();
/// Destroys the objects of kept().
void forget_kept_objects();

}  // namespace harness
