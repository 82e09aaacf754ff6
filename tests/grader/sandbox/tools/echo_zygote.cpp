// Each child prints its argument and how many children have touched its memory, and then the zygote's id as
// an error.

#include <unistd.h>

#include <cstdio>

#include "sandbox/zygote.h"
#include "support/errors.h"

int main() {  // NOLINT(bugprone-exception-escape)
    int children = 0;
    const pid_t zygote = getpid();
    const std::vector<std::string> arguments =
        grader::serve_as_zygote(grader::Role::worker, [](const auto& words) {
            if (words.front() == "refuse") throw grader::Fault("asked to refuse");
        });
    std::printf("%s %d", arguments.front().c_str(), ++children);
    std::fprintf(stderr, "%d", zygote);
}
