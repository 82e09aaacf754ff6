#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace harness {

/// Bytes that do not spell the value that was asked for.
class Garbled : public std::runtime_error {
public:
    Garbled();
};

/// Builds a message out of numbers and texts.
class Writer {
public:
    void number(std::int64_t value);
    void real(double value);
    void text(std::string_view value);

    const std::string& bytes() const { return bytes_; }
    /// Starts another message, in the memory of the last.
    void clear() { bytes_.clear(); }
    void reserve(std::size_t size) { bytes_.reserve(size); }

private:
    std::string bytes_;
};

/// Takes a message apart. A student controls the bytes, so every read is checked, and throws Garbled.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    std::int64_t number();
    double real();
    std::string text();
    /// A number of elements, no greater than the rest of the message could hold.
    std::size_t count();

    bool at_end() const { return rest_.empty(); }

private:
    std::string_view take(std::size_t size);

    std::string_view rest_;
};

}  // namespace harness
