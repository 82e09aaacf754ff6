#include "authoring/recorder/calls.h"

#include <unistd.h>

#include <fstream>

namespace grader {

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string whole_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

std::string as_line(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

void log(BuildStep record) {
    record.folder = fs::current_path();
    const std::string line = as_line(record);
    std::ofstream(from_environment(log_variable), std::ios::app).write(line.data(), std::ssize(line));
}

int become(Arguments command) {
    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    return execv(words.front(), words.data());
}

}  // namespace grader
