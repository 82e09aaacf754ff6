#include "harness/wire.h"

#include <cstring>

namespace harness {

Garbled::Garbled() : std::runtime_error("a message is cut short or malformed") {}

void Writer::number(std::int64_t value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void Writer::real(double value) { bytes_.append(reinterpret_cast<const char*>(&value), sizeof value); }

void Writer::text(std::string_view value) {
    number(static_cast<std::int64_t>(value.size()));
    bytes_.append(value);
}

std::string_view Reader::take(std::size_t size) {
    if (size > rest_.size()) throw Garbled();
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

std::int64_t Reader::number() {
    std::int64_t value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
}

double Reader::real() {
    double value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
}

std::string Reader::text() { return std::string(take(static_cast<std::size_t>(number()))); }

std::size_t Reader::count() {
    const auto elements = static_cast<std::size_t>(number());
    if (elements > rest_.size() / sizeof(std::int64_t)) throw Garbled();
    return elements;
}

}  // namespace harness
