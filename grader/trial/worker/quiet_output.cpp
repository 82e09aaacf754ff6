#include "trial/worker/quiet_output.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <streambuf>

namespace grader {
namespace {

constexpr std::size_t allowance_a_call = 2048;

std::size_t allowance = allowance_a_call;

ssize_t pass_on(void* /*cookie*/, const char* bytes, std::size_t size) {
    const std::size_t kept = std::min(size, allowance);
    allowance -= kept;
    if (kept > 0 && write(STDOUT_FILENO, bytes, kept) < 0) allowance = 0;
    return static_cast<ssize_t>(size);
}

class QuietBuffer : public std::streambuf {
    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        return pass_on(nullptr, bytes, size);
    }

    int overflow(int letter) override {
        const auto byte = static_cast<char>(letter);
        if (letter != traits_type::eof()) pass_on(nullptr, &byte, 1);
        return traits_type::not_eof(letter);
    }
};

}  // namespace

void quieten_output() {
    auto* buffer = new QuietBuffer;  // Never freed: destructors of the student's globals may still print.
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->rdbuf(buffer);
    // stderr stays as it is, because the libraries say there why they abort.
    stdout = fopencookie(nullptr, "w", {.write = pass_on});
    std::setvbuf(stdout, nullptr, _IONBF, 0);
}

void renew_output_allowance() { allowance = allowance_a_call; }

}  // namespace grader
