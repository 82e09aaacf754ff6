#pragma once

#include "harness/codec.h"

// The student's side of a call. It is compiled for every submission, so it is kept small.

namespace harness {

using AnyFunction = void (*)();
using Serve = void (*)(AnyFunction function, Reader& in, Writer& out);

void add_entry(const char* name, AnyFunction function, Serve serve);
void destroy_after_test(void (*destroy)());

template <typename Result, typename... Parameters>
struct Invocation {
    // A constructor, because only braces fix the order in which arguments are decoded.
    Invocation(AnyFunction any, Writer& out, std::decay_t<Parameters>... arguments) {
        const auto function = reinterpret_cast<Result (*)(Parameters...)>(any);
        if constexpr (std::is_void_v<Result>) {
            function(static_cast<Parameters&&>(arguments)...);
        } else {
            harness::encode<Result>(out, function(static_cast<Parameters&&>(arguments)...));
        }
        ((is_written_back<Parameters> ? harness::encode(out, arguments) : void()), ...);
    }

    static void serve(AnyFunction any, [[maybe_unused]] Reader& in, Writer& out) {
        Invocation{any, out, harness::decode<std::decay_t<Parameters>>(in)...};
    }
};

/// Makes a CALL known by its name.
struct Entry {
    template <typename Result, typename... Parameters>
    Entry(const char* name, Result (*function)(Parameters...)) {
        add_entry(name, reinterpret_cast<AnyFunction>(function), &Invocation<Result, Parameters...>::serve);
    }
};

/// For a class with state: the one T that all the calls of a test share. Each test starts with a new one.
template <typename T>
T& kept() {
    static T* object = nullptr;
    if (object == nullptr) {
        object = new T();
        destroy_after_test([] { delete std::exchange(object, nullptr); });
    }
    return *object;
}

}  // namespace harness
