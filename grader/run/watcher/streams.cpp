#include "run/watcher/streams.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <ext/stdio_sync_filebuf.h>
#include <iostream>
#include <utility>

#include "run/watcher/log.h"

namespace grader {
namespace {

constexpr std::size_t longest_piece = 200;

std::int64_t bytes_printed = 0;
std::int64_t input_taken = 0;
std::int64_t input_in_dialogue = 0;
const char* last_seen_in_buffer = nullptr;

std::string& printed_lately() {
    static auto* const text = new std::string;  // Never freed: the streams outlive everything.
    return *text;
}

/// Empty if the input is a pipe.
std::string input_at(std::int64_t start, std::size_t size) {
    std::string text(size, '\0');
    text.resize(std::max<ssize_t>(pread(STDIN_FILENO, text.data(), size, start), 0));
    return text;
}

bool has_room_in_dialogue() { return shared_memory()->dialogue_size <= shared_memory()->dialogue.size(); }

void add_to_dialogue(std::string_view text) {
    WatchMemory& memory = *shared_memory();
    if (memory.dialogue_size + text.size() <= memory.dialogue.size())
        text.copy(memory.dialogue.data() + memory.dialogue_size, text.size());
    memory.dialogue_size += text.size();
}

ssize_t print_and_hear(void* /*cookie*/, const char* bytes, std::size_t size) {
    if (shared_memory() != nullptr) hear({bytes, size});
    return write(STDOUT_FILENO, bytes, size);
}

}  // namespace

void hear(std::string_view text) {
    WatchMemory& memory = *shared_memory();
    notice_input();
    memory.tally.met_end_of_input = no_site;
    add_to_dialogue(text);
    std::string& lately = printed_lately() += text;
    if (lately.size() > 2 * longest_piece) lately = "…" + lately.substr(lately.size() - longest_piece);
    const std::int64_t start = std::exchange(bytes_printed, bytes_printed + std::ssize(text));
    // If the code has given the stream a buffer again, this is only the line at which that was emptied.
    if (stdout->_IO_buf_end - stdout->_IO_buf_base > 1) return;
    memory.tally.last_printed = memory.tally.running;
    if (start <= memory.orders.wrong_byte && memory.orders.wrong_byte < bytes_printed)
        log_sign({.kind = Sign::Kind::wrong_byte});
}

void listen_to_output() {
    stdout = fopencookie(nullptr, "w", {.write = print_and_hear});
    stdout->_fileno = STDOUT_FILENO;
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    static const std::ios_base::Init streams;
    std::cout.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdout));
}

void notice_input() {
    if (!has_room_in_dialogue() ||
        std::exchange(last_seen_in_buffer, stdin->_IO_read_ptr) == stdin->_IO_read_ptr)
        return;
    for (const std::int64_t place = std::ftell(stdin); input_in_dialogue < place && has_room_in_dialogue();) {
        const std::string rest = input_at(input_in_dialogue, shared_memory()->dialogue.size());
        const std::string line = rest.substr(0, rest.find('\n'));
        input_in_dialogue += std::ssize(line) + 1;
        add_to_dialogue(typed_start + line + typed_end + '\n');
    }
}

std::string take_read() {
    const std::int64_t end = std::max<std::int64_t>(std::ftell(stdin), input_taken);
    const std::int64_t start = std::exchange(input_taken, end);
    const std::int64_t size = std::min<std::int64_t>(end - start, longest_piece);
    return (size < end - start ? "…" : "") + input_at(end - size, size);
}

std::string take_printed() { return std::exchange(printed_lately(), ""); }

std::string next_word_of_input() {
    constexpr std::size_t longest_word = 30;
    constexpr const char* spaces = " \t\r\n";
    const std::string rest = input_at(std::ftell(stdin), longest_piece);
    const std::size_t start = std::min(rest.find_first_not_of(spaces), rest.size());
    return rest.substr(start, std::min(rest.find_first_of(spaces, start) - start, longest_word));
}

}  // namespace grader
