#pragma once

#include <string>
#include <vector>

#include "run/worker/protocol.h"

namespace grader {

using MainFunction = int (*)(int, char**);

/// Calls a `main` with these arguments, each of which is followed by `argument_end`.
inline int call_main(MainFunction entry, const std::string& command) {
    // They must outlive main, for the destructors of globals.
    static std::string* words = nullptr;
    static std::vector<char*>* starts = nullptr;
    words = new std::string(command);
    starts = new std::vector<char*>{words->data()};
    for (char& letter : *words) {
        if (letter != argument_end) continue;
        letter = 0;
        starts->push_back(&letter + 1);
    }
    starts->back() = nullptr;
    // A main may take the environment too, and finds it empty.
    return reinterpret_cast<int (*)(int, char**, char**)>(reinterpret_cast<void*>(entry))(
        static_cast<int>(starts->size()) - 1, starts->data(), &starts->back());
}

}  // namespace grader
