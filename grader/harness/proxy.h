#pragma once

#include "harness/codec.h"
#include "harness/session.h"
#include "harness/show.h"

namespace harness {

template <typename Signature>
class Proxy;

/// Stands in a suite for one of the student's functions.
template <typename Result, typename... Parameters>
class Proxy<Result(Parameters...)> {
public:
    constexpr Proxy(const char* name, const char* shown) : name_(name), shown_(shown) {}

    Result operator()(Parameters... arguments) const {
        Writer out;
        (harness::encode(out, arguments), ...);
        CallRecord record{shown_, out.bytes(), &show_arguments};
        if constexpr (!std::is_void_v<Result>) record.show_result = &show_result;
        Reader in(Session::current().call(name_, std::move(record)));
        try {
            if constexpr (std::is_void_v<Result>) {
                (write_back<Parameters>(in, arguments), ...);
                return;
            } else {
                auto result = harness::decode<Result>(in);
                (write_back<Parameters>(in, arguments), ...);
                return result;
            }
        } catch (const std::exception&) {
            Session::current().reject_reply();
        }
    }

private:
    template <typename Parameter, typename Argument>
    static void write_back([[maybe_unused]] Reader& in, [[maybe_unused]] Argument& argument) {
        if constexpr (is_written_back<Parameter>) argument = harness::decode<Argument>(in);
    }

    static std::vector<std::string> show_arguments([[maybe_unused]] Reader& in) {
        return {harness::show(harness::decode<std::decay_t<Parameters>>(in))...};
    }

    static std::string show_result(Reader& in) { return harness::show(harness::decode<Result>(in)); }

    const char* name_;
    const char* shown_;
};

}  // namespace harness
