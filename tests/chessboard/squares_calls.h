#pragma once

#include <string>
#include <vector>

#include "harness/call.h"

namespace under_test {

CALL(is_light, is_light, (std::string square) -> bool, "is_light({})", return is_light(square);)

CALL(knight_distance, knight_distance, (std::string from, std::string to) -> int, "knight_distance({}, {})",
     return knight_distance(from, to);)

CALL(knight_route, knight_route, (std::string from, std::string to) -> std::vector<std::string>,
     "knight_route({}, {})", return knight_route(from, to);)

}  // namespace under_test
