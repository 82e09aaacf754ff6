#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/location.h"

namespace grader {

/// A digest of the code around some places: all that the files hold, less the functions which nothing at
/// those places names, however indirectly. A place with line 0 stands for all of its file, and no places for
/// every file. Unless `with_layout`, comments and spacing make no difference.
std::string digest_of_code(const std::map<std::string, std::string>& sources,
                           const std::vector<Location>& places, bool with_layout);

}  // namespace grader
