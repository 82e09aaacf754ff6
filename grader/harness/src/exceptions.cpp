#include "harness/exceptions.h"

#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <stdexcept>
#include <type_traits>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#define HARNESS_HAS_CXXABI
#endif

namespace harness {
namespace {

struct StandardException {
    const char* name;
    bool (*matches)(const std::exception*);
    void (*raise)(const std::string& what);
};

template <typename Exception>
constexpr StandardException standard(const char* name) {
    return {name,
            [](const std::exception* thrown) { return dynamic_cast<const Exception*>(thrown) != nullptr; },
            []([[maybe_unused]] const std::string& what) {
                if constexpr (std::is_default_constructible_v<Exception>) {
                    throw Exception();
                } else {
                    throw Exception(what);
                }
            }};
}

// Each comes before its bases.
constexpr std::array standard_exceptions = {
    standard<std::invalid_argument>("std::invalid_argument"),
    standard<std::out_of_range>("std::out_of_range"),
    standard<std::domain_error>("std::domain_error"),
    standard<std::length_error>("std::length_error"),
    standard<std::logic_error>("std::logic_error"),
    standard<std::range_error>("std::range_error"),
    standard<std::overflow_error>("std::overflow_error"),
    standard<std::underflow_error>("std::underflow_error"),
    standard<std::runtime_error>("std::runtime_error"),
    standard<std::bad_alloc>("std::bad_alloc"),
    standard<std::bad_cast>("std::bad_cast"),
    standard<std::exception>("std::exception"),
};

Reply thrown(const std::string& type, const std::string& what, const std::string& base) {
    return {Reply::Kind::threw, what, type, base};
}

}  // namespace

std::string name_of(const std::type_info& type) {
#ifdef HARNESS_HAS_CXXABI
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), std::free);
    if (name) return name.get();
#endif
    return type.name();
}

Reply describe_current_exception() {
    try {
        throw;
    } catch (const std::exception& exception) {
        const StandardException* base = standard_exceptions.data();
        while (!base->matches(&exception)) ++base;
        const char* what = exception.what();
        return thrown(name_of(typeid(exception)), what == nullptr ? "" : what, base->name);
    } catch (const std::string& text) {
        return thrown("std::string", text, "");
    } catch (const char* text) {
        return thrown("const char*", text == nullptr ? "" : text, "");
    } catch (...) {
#ifdef HARNESS_HAS_CXXABI
        if (const std::type_info* type = abi::__cxa_current_exception_type())
            return thrown(name_of(*type), "", "");
#endif
        return thrown("an exception", "", "");
    }
}

void throw_again(const Reply& reply) {
    for (const StandardException& exception : standard_exceptions) {
        if (reply.base == exception.name) exception.raise(reply.value);
    }
    throw OtherException();
}

}  // namespace harness
