#pragma once

#include "authoring/recorder/record.h"

// What every stand-in needs.

namespace grader {

using Arguments = std::vector<std::string>;

/// A program that the build has made starts the recorder with this, and with its own name in that variable.
inline constexpr std::string_view ran_option = "--ran";
inline constexpr const char* name_variable = "GRADER_STARTED_AS";

/// Empty if it is not set.
std::string from_environment(const char* name);
std::string whole_path(const fs::path& path);
std::string as_line(const nlohmann::json& value);
void log(BuildStep record);

/// It returns only if the command cannot be started.
int become(Arguments command);

}  // namespace grader
