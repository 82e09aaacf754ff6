#pragma once

#include <array>
#include <vector>

#include "model/watch.h"
#include "run/watcher/snapshot.h"

namespace grader {

/// A unit's map, once its sites have their numbers among those of all the units.
struct KnownUnit {
    UnitMap map;
    int first_site = 0;
};

/// Follows the calls, lines and loops of the student's code, and logs the steps that the orders ask for. A
/// frame is known by its address, so one that an exception has passed through is forgotten at the next event.
class StepRecorder {
public:
    explicit StepRecorder(WatchMemory& memory) : memory_(memory) {}

    const KnownUnit& unit_of(MapHeader& header);

    void add_global(Object variable) { globals_.push_back(std::move(variable)); }
    void enter(const KnownUnit& unit, int function, int site, Bytes frame, Bytes self);
    void declare(Bytes frame, Object variable);
    void reach_line(int site, Bytes frame);
    void end_round(int loop, Bytes frame);
    void end_scope(Bytes frame, Bytes variable);
    void leave(Bytes frame, Bytes result);
    /// The run ends on the present line.
    void stop();

    void note_store(Bytes at);
    /// As for name_within, among all the variables in use.
    std::string name_of(Bytes at, std::int64_t size) const;

private:
    struct Loop {
        int site = no_site;
        std::int64_t rounds = 0;  ///< That are over.
        std::int64_t first_step = 0;
    };

    struct Frame {
        Bytes address = nullptr;
        Object result;
        int site = no_site;
        int return_site = no_site;  ///< The latest line with a return.
        bool has_begun = false;     ///< Its arguments have been logged.
        bool is_open = false;       ///< Its line has done something that no step shows yet.
        std::vector<Object> variables;
        std::vector<Loop> loops;
    };

    struct Store {
        Bytes at = nullptr;
        int site = no_site;
    };

    /// Null if the function was entered while the watcher was paused.
    Frame* frame_at(Bytes address);
    void close_line(Frame& frame);
    void step(StepKind kind, Bytes result = nullptr);
    bool is_wanted();
    void add_variables(const Frame& frame, bool is_running);
    int line_that_set(const Object& variable) const;
    [[noreturn]] void cut_short();

    WatchMemory& memory_;
    std::vector<WatchSite> sites_;
    std::vector<bool> has_run_;
    std::vector<Frame> frames_;
    std::vector<Object> globals_;
    std::array<Store, 4096> stores_{};  ///< By a hash of the address.
    Snapshots snapshots_{[this](Bytes at) { return name_of(at, 0); }};
    std::int64_t steps_of_start_ = 0;
    std::int64_t last_in_same_call_ = -1;  ///< The last step that was logged, unless it left its function.
};

}  // namespace grader
