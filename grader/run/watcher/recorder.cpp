#include "run/watcher/recorder.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "run/watcher/log.h"
#include "run/watcher/streams.h"

namespace grader {
namespace {

constexpr std::int64_t steps_of_folded_start = 60;
constexpr std::int64_t rounds_before_fold = 3;
constexpr std::size_t most_frames_shown = 3;
constexpr std::size_t most_frames_searched = 20;
constexpr std::size_t most_variables_a_frame = 24;

std::size_t slot_of(Bytes at) { return (reinterpret_cast<std::uintptr_t>(at) * 0x9e3779b97f4a7c15) >> 52; }

}  // namespace

const KnownUnit& StepRecorder::unit_of(MapHeader& header) {
    if (header.decoded == nullptr) {
        harness::Reader in(
            {reinterpret_cast<const char*>(&header + 1), static_cast<std::size_t>(header.size)});
        auto* unit = new KnownUnit{harness::decode<UnitMap>(in), static_cast<int>(sites_.size())};
        sites_.insert(sites_.end(), unit->map.sites.begin(), unit->map.sites.end());
        has_run_.resize(sites_.size());
        log_entry(WatchEntry::sites, unit->map.sites);
        header.decoded = unit;
    }
    return *static_cast<const KnownUnit*>(header.decoded);
}

StepRecorder::Frame* StepRecorder::frame_at(Bytes address) {
    while (!frames_.empty() && frames_.back().address < address) frames_.pop_back();
    return frames_.empty() || frames_.back().address != address ? nullptr : &frames_.back();
}

void StepRecorder::enter(const KnownUnit& unit, int function, int site, Bytes frame, Bytes self) {
    frame_at(frame + 1);
    if (!frames_.empty() && std::exchange(frames_.back().is_open, false)) step(StepKind::calls);
    const MappedFunction& mapped = unit.map.functions[function];
    const Object of_unit{.map = &unit.map};
    frames_.push_back({.address = frame, .result = of_unit.other(mapped.result, nullptr), .site = site});
    memory_.tally.running = site;
    if (!has_run_[site]) log_entry(WatchEntry::site_ran, site);
    has_run_[site] = true;
    for (const MappedField& field : unit.map.types[mapped.self].fields) {
        if (field.name.starts_with("gtest_")) continue;  // A test that a student wrote inherits it.
        frames_.back().variables.push_back(of_unit.other(field.type, self + field.offset, field.name));
    }
}

void StepRecorder::declare(Bytes frame, Object variable) {
    Frame* running = frame_at(frame);
    if (running == nullptr) return;
    stores_[slot_of(variable.at)] = {};
    std::erase_if(running->variables, [&](const Object& each) { return each.at == variable.at; });
    running->variables.push_back(std::move(variable));
}

void StepRecorder::close_line(Frame& frame) {
    if (!std::exchange(frame.has_begun, true)) step(StepKind::entered);
    if (std::exchange(frame.is_open, false)) step(StepKind::ran);
}

void StepRecorder::reach_line(int site, Bytes frame) {
    Frame* running = frame_at(frame);
    if (running == nullptr || (running->is_open && running->site == site)) return;
    close_line(*running);
    const WatchSite& place = sites_[site];
    while (!running->loops.empty()) {
        const WatchSite& loop = sites_[running->loops.back().site];
        if (loop.line <= place.line && place.line <= loop.last_line) break;
        running->loops.pop_back();
    }
    memory_.tally.running = running->site = site;
    running->is_open = true;
    if (place.has_return) running->return_site = site;
    if (!has_run_[site]) log_entry(WatchEntry::site_ran, site);
    has_run_[site] = true;
}

void StepRecorder::end_round(int loop, Bytes frame) {
    Frame* running = frame_at(frame);
    if (running == nullptr) return;
    // Even a loop that does nothing takes a step, so that it can be stopped.
    if (!running->is_open) running->site = loop;
    running->is_open = true;
    close_line(*running);
    std::erase_if(running->loops, [&](const Loop& other) {
        return sites_[other.site].line > sites_[loop].line ||
               sites_[other.site].last_line < sites_[loop].last_line;
    });
    if (running->loops.empty() || running->loops.back().site != loop)
        running->loops.push_back({.site = loop, .first_step = memory_.tally.steps});
    ++running->loops.back().rounds;
}

void StepRecorder::end_scope(Bytes frame, Bytes variable) {
    Frame* running = frame_at(frame);
    if (running == nullptr) return;
    close_line(*running);
    std::erase_if(running->variables, [&](const Object& each) { return each.at == variable; });
}

void StepRecorder::leave(Bytes frame, Bytes result) {
    Frame* running = frame_at(frame);
    if (running == nullptr) return;
    const bool gives_a_value = result != nullptr && running->return_site != no_site;
    if (!running->has_begun || !gives_a_value) close_line(*running);
    if (gives_a_value) running->site = running->return_site;
    step(StepKind::returned, result);
    if (frames_.size() == 1) {
        memory_.tally.last_returned = gives_a_value ? running->site : no_site;
        memory_.tally.last_returned_step = memory_.tally.steps;
    }
    frames_.pop_back();
    memory_.tally.running = frames_.empty() ? no_site : frames_.back().site;
    if (!frames_.empty()) frames_.back().is_open = true;
}

void StepRecorder::stop() {
    if (!frames_.empty()) step(StepKind::stopped);
}

void StepRecorder::note_store(Bytes at) { stores_[slot_of(at)] = {at, memory_.tally.running}; }

int StepRecorder::line_that_set(const Object& variable) const {
    Bytes at = variable.referred().at;
    const Store& store = stores_[slot_of(at)];
    const bool is_known = store.at == at && store.site != no_site &&
                          sites_[store.site].file == sites_[frames_.back().site].file;
    return is_known ? sites_[store.site].line : 0;
}

std::string StepRecorder::name_of(Bytes at, std::int64_t size) const {
    for (const Frame& frame : frames_ | std::views::reverse | std::views::take(most_frames_searched)) {
        for (const Object& variable : frame.variables | std::views::reverse) {
            if (std::string name = name_within(variable, at, size); !name.empty()) return name;
        }
    }
    for (const Object& variable : globals_) {
        if (std::string name = name_within(variable, at, size); !name.empty()) return name;
    }
    return "";
}

bool StepRecorder::is_wanted() {
    const WatchOrders& orders = memory_.orders;
    const std::int64_t number = memory_.tally.steps;
    for (const StepWindow& window : orders.windows) {
        if (window.last - window.steps < number && number <= window.last) return true;
    }
    if (!orders.folds) return number <= most_unfolded_steps;
    if (steps_of_start_ == steps_of_folded_start) return false;
    for (const Frame& frame : frames_) {
        if (std::ranges::any_of(frame.loops,
                                [](const Loop& loop) { return loop.rounds >= rounds_before_fold; }))
            return false;
    }
    ++steps_of_start_;
    return true;
}

void StepRecorder::add_variables(const Frame& frame, bool is_running) {
    for (const Object& variable : frame.variables | std::views::take(most_variables_a_frame)) {
        snapshots_.add(variable, is_running ? HeldVariable{.set_on_line = line_that_set(variable)}
                                            : HeldVariable{.caller = sites_[frame.site].function});
    }
}

void StepRecorder::step(StepKind kind, Bytes result) {
    const std::int64_t number = ++memory_.tally.steps;
    notice_input();
    if (is_wanted() || kind == StepKind::stopped) {
        Frame& running = frames_.back();
        StepSeen seen{
            .kind = kind,
            .place = {.number = number, .site = running.site, .depth = static_cast<int>(frames_.size()) - 1},
            .read = take_read(),
            .printed = take_printed()};
        if (!running.loops.empty()) {
            seen.place.round = running.loops.back().rounds + 1;
            seen.place.loop = running.loops.back().site;
        }
        add_variables(running, /*is_running=*/true);
        for (const Object& global : globals_ | std::views::take(most_variables_a_frame))
            snapshots_.add(global, {.set_on_line = line_that_set(global)});
        for (const Frame& caller :
             frames_ | std::views::reverse | std::views::take(most_frames_shown) | std::views::drop(1)) {
            if (sites_[caller.site].function != sites_[running.site].function)
                add_variables(caller, /*is_running=*/false);
        }
        running.result.at = result;
        if (result != nullptr && running.result.form() != MappedType::Form::opaque)
            seen.returned = snapshots_.text_of(running.result);
        seen.variables = snapshots_.take(last_in_same_call_ == number - 1 && kind != StepKind::entered);
        last_in_same_call_ = kind == StepKind::returned || kind == StepKind::calls ? -1 : number;
        log_entry(WatchEntry::moment, seen);
    }
    if (number >= memory_.orders.most_steps && kind != StepKind::stopped) cut_short();
}

/// The loop to name is the innermost that has been going for most of the run.
void StepRecorder::cut_short() {
    const Loop* stuck = nullptr;
    for (const Frame& frame : frames_) {
        for (const Loop& loop : frame.loops) {
            if (loop.first_step < memory_.tally.steps / 2) stuck = &loop;
        }
    }
    if (stuck != nullptr)
        log_sign({.kind = Sign::Kind::looping, .site = stuck->site, .number = stuck->rounds});
    memory_.tally.is_cut_short = true;
    std::_Exit(EXIT_SUCCESS);
}

}  // namespace grader
