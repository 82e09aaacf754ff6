// A case for each stage of the grader. Most of the work is in child processes, so read the Time column.

#include <benchmark/benchmark.h>

#include "pipeline/attempt.h"
#include "pipeline/marking.h"
#include "pipeline/verdicts.h"
#include "report/formats.h"
#include "score/criteria.h"

namespace grader {
namespace {

const Context& shared_context() {
    static const Context context(assignment_named("functional"), {});
    return context;
}

/// The questions of the benchmark's argument: the first, second or third header.
Group group_for(benchmark::State& state) {
    Group group = groups_of(shared_context().assignment(), "").at(state.range(0));
    state.SetLabel(group.front()->files.front());
    return group;
}

Texts texts_for(const Group& group) {
    const std::string& file = group.front()->files.front();
    return {{file, plain_submission().files.at(file).text}};
}

void scheme(benchmark::State& state) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(assignment_named("functional"));
}

void intake(benchmark::State& state) {
    const Assignment& assignment = shared_context().assignment();
    while (state.KeepRunning()) benchmark::DoNotOptimize(take_in(assignment.solution_folder(), assignment));
}

void sandbox(benchmark::State& state) {
    const Launch launch{.command = {"/bin/true"},
                        .policy = Policy{{}, Role::tool, {"/usr/lib", "/usr/lib64", "/bin/true"}}};
    while (state.KeepRunning()) benchmark::DoNotOptimize(run(launch, ample_budget));
}

void compile_with_rules(benchmark::State& state) {
    const Group group = group_for(state);
    const SourceUnit unit = unit_for(texts_for(group), group);
    Workbench bench(shared_context().assignment(), shared_context().builds(), {});
    bench.compile(unit);
    while (state.KeepRunning()) benchmark::DoNotOptimize(bench.compile(unit));
}

void link_library(benchmark::State& state) {
    const Group group = group_for(state);
    Workbench bench(shared_context().assignment(), shared_context().builds(), {});
    bench.compile(unit_for(texts_for(group), group));
    while (state.KeepRunning()) benchmark::DoNotOptimize(bench.link());
}

void trial(benchmark::State& state) {
    const Group group = group_for(state);
    const Attempt attempt(shared_context(), texts_for(group), group);
    attempt.mark(group);
    while (state.KeepRunning()) benchmark::DoNotOptimize(attempt.mark(group));
}

void marks(benchmark::State& state) {
    const Question& question = *shared_context().assignment().questions().front();
    const QuestionResult unscored = untested(shared_context(), question, {Status::not_attempted});
    while (state.KeepRunning()) benchmark::DoNotOptimize(scored(question, unscored));
}

void report(benchmark::State& state, WriteReport* write) {
    const Result result = Grader(shared_context().assignment(), {}).grade(plain_submission());
    while (state.KeepRunning()) benchmark::DoNotOptimize(write(result, {}));
}

void cached_verdicts(benchmark::State& state) {
    const Grader grader(shared_context().assignment(), {});
    const Submission submission = plain_submission();
    grader.grade(submission);
    while (state.KeepRunning()) benchmark::DoNotOptimize(grader.grade(submission));
}

void in_wall_time(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseRealTime()->Unit(benchmark::kMillisecond);
}

void for_each_header(benchmark::internal::Benchmark* benchmark) {
    benchmark->DenseRange(0, 2)->Apply(in_wall_time);
}

BENCHMARK(scheme)->Apply(in_wall_time);
BENCHMARK(intake)->Apply(in_wall_time);
BENCHMARK(sandbox)->Apply(in_wall_time);
BENCHMARK(compile_with_rules)->Apply(for_each_header);
BENCHMARK(link_library)->Apply(for_each_header);
BENCHMARK(trial)->Apply(for_each_header);
BENCHMARK(marks)->Apply(in_wall_time);
BENCHMARK_CAPTURE(report, text, text_report)->Apply(in_wall_time);
BENCHMARK_CAPTURE(report, json, json_report)->Apply(in_wall_time);
BENCHMARK(cached_verdicts)->Apply(in_wall_time);

}  // namespace
}  // namespace grader
