#include "kinds/suite/framework.h"

#include <array>

#include "course/values.h"

namespace grader {
namespace {

constexpr std::array framework_names = {"googletest", "catch2", "doctest", "exit-code", "lines"};

}  // namespace

std::string name_of(Framework framework) { return framework_names.at(static_cast<std::size_t>(framework)); }

Framework read_framework(const Table& table) {
    table.text("framework");
    return static_cast<Framework>(
        read_choice(table, "framework", {framework_names.begin(), framework_names.end()}));
}

}  // namespace grader
