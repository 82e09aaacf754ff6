#pragma once

#include <string>

#include "harness/call.h"

namespace under_test {

CALL(piece_moves, piece_moves, (std::string command) -> std::string, "piece_moves({})",
     return piece_moves(command);)

}  // namespace under_test
