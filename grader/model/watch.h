#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "model/walk.h"
#include "model/watch_map.h"

// What is seen when a test is run again to be watched. The watcher writes it into memory that it shares with
// the grader, so a crash or a kill loses none of it. The student's code could write there too, so it decides
// no mark.

namespace grader {

inline constexpr int watch_descriptor = 6;
inline constexpr int no_site = -1;

/// A run of no more steps than this is kept whole.
inline constexpr std::int64_t most_unfolded_steps = 120;

/// Each line of input stands between these in a dialogue.
inline constexpr char typed_start = '\x01';
inline constexpr char typed_end = '\x02';

struct StepWindow {
    std::int64_t last = 0;
    std::int64_t steps = 0;
};

struct WatchOrders {
    std::int64_t most_steps = 0;   ///< The run is ended there.
    std::int64_t wrong_byte = -1;  ///< Of the output.
    bool folds = false;            ///< Less of the start is kept, and only the first rounds of each loop.
    std::array<StepWindow, 4> windows{};  ///< These are kept besides.
    bool is_paused = false;
};

struct WatchTally {
    std::int64_t steps = 0;
    int running = no_site;  ///< Each of these is a place in the list of sites.
    int last_printed = no_site;
    int met_end_of_input = no_site;  ///< Since the last print.
    int last_returned = no_site;     ///< To code that is not the student's.
    std::int64_t last_returned_step = 0;
    bool is_cut_short = false;
};

/// The shared memory. Its log is a WatchEntry before each encoded value.
struct WatchMemory {
    WatchOrders orders;
    WatchTally tally;
    std::size_t dialogue_size = 0;  ///< It may pass the room that there is.
    std::array<char, 1500> dialogue;
    std::size_t log_size = 0;
    std::array<char, 4 << 20> log;
};

enum class WatchEntry : std::uint8_t { sites, site_ran, sign, moment };

/// Something of note that the code did. There is at most one of each kind.
struct Sign {
    enum class Kind : std::uint8_t {
        wrong_byte,
        unset_value,    ///< It read the `name`, which holds the fill pattern.
        stale_value,    ///< It read the `name`, which the unchecked read at the site `number` had failed to
                        ///< fill.
        failed_reads,   ///< One read has failed a few times.
        endless_reads,  ///< The same, a thousand times.
        unterminated,   ///< The string `name` runs into unset bytes after `number` characters.
        unbounded,      ///< The same into memory that is not its own.
        narrowed,       ///< The value `text` did not fit the type `name`, and became `number`.
        looping,        ///< At the end, it had made `number` rounds of this loop.
    };

    Kind kind = Kind::wrong_byte;
    int site = no_site;
    std::int64_t step = 0;
    std::string name;
    std::string text;  ///< After a failed read, the input's next word. Empty if the input had ended.
    std::int64_t number = 0;
};

struct StepPlace {
    std::int64_t number = 0;
    int site = no_site;
    int depth = 0;
    std::int64_t round = 0;
    int loop = no_site;  ///< Whose round that is.
};

/// A step as the watcher tells it.
struct StepSeen {
    StepKind kind = StepKind::ran;
    StepPlace place;
    std::string returned;
    std::string read;
    std::string printed;
    std::vector<HeldVariable> variables;  ///< The running function's come first, and the nodes last.
};

/// All of one run. Its texts are printable, and its sites are in the list.
struct Watched {
    WatchTally tally;
    std::vector<WatchSite> sites;
    std::set<int> sites_run;
    std::vector<Sign> signs;
    std::vector<StepSeen> steps;
    std::string dialogue;  ///< Empty if it is long.

    /// Each is null if there is none.
    const Sign* sign(Sign::Kind kind) const;
    const StepSeen* step(std::int64_t number) const;
};

}  // namespace grader
