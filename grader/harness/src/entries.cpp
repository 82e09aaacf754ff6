#include <map>
#include <vector>

#include "harness/adapter.h"
#include "harness/exceptions.h"
#include "harness/reply.h"

namespace harness {
namespace {

std::map<std::string, std::pair<AnyFunction, Serve>>& entries() {
    static std::map<std::string, std::pair<AnyFunction, Serve>> by_name;
    return by_name;
}

std::vector<void (*)()>& destroyers() {
    static std::vector<void (*)()> all;
    return all;
}

}  // namespace

void add_entry(const char* name, AnyFunction function, Serve serve) { entries()[name] = {function, serve}; }

void destroy_after_test(void (*destroy)()) { destroyers().push_back(destroy); }

Reply serve_call(const std::string& name, std::string_view arguments) {
    try {
        if (name == end_of_test) {
            forget_kept_objects();
            return {};
        }
        const auto entry = entries().find(name);
        if (entry == entries().end()) throw std::logic_error("the adapter has no CALL named " + name);
        const auto [function, serve] = entry->second;
        Reader in(arguments);
        Writer out;
        serve(function, in, out);
        return {Reply::Kind::returned, out.bytes(), "", ""};
    } catch (...) {
        return describe_current_exception();
    }
}

bool has_kept_objects() { return !destroyers().empty(); }

void forget_kept_objects() {
    for (const auto destroy : std::exchange(destroyers(), {})) destroy();
}

}  // namespace harness
