// A case for each stage of the grader. Most of the work is in child processes, so read the Time column.

#include <benchmark/benchmark.h>

#include "kinds/calls/build.h"
#include "pipeline/context.h"
#include "pipeline/marking.h"
#include "report/formats.h"
#include "score/score.h"

namespace grader {
namespace {

Context& shared_context() {
    static Context context(assignment_named("functional"), {});
    return context;
}

/// The benchmark's argument is the first, second or third header.
Target target_for(benchmark::State& state) {
    Target target = shared_context().assignment().targets().at(state.range(0));
    state.SetLabel(target.file);
    return target;
}

Built built_for(const Target& target) {
    return build_calls(shared_context().new_workbench(), target,
                       {{target.file, plain_submission().files.at(target.file).text}})
        .built;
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

void compile_and_link(benchmark::State& state) {
    const Target target = target_for(state);
    built_for(target);
    while (state.KeepRunning()) benchmark::DoNotOptimize(built_for(target));
}

void run_tests(benchmark::State& state) {
    const Target target = target_for(state);
    const Built built = built_for(target);
    shared_context().run_tests(target, built);
    while (state.KeepRunning()) benchmark::DoNotOptimize(shared_context().run_tests(target, built));
}

void marks(benchmark::State& state) {
    const Target target = shared_context().assignment().targets().front();
    const Observations seen = shared_context().run_tests(target, built_for(target));
    while (state.KeepRunning()) benchmark::DoNotOptimize(score(shared_context().assignment(), seen));
}

void report(benchmark::State& state, WriteReport* write) {
    const Result result = Grader(shared_context().assignment(), {}).grade(plain_submission());
    while (state.KeepRunning()) benchmark::DoNotOptimize(write(result, {}));
}

void cached_observations(benchmark::State& state) {
    Grader grader(shared_context().assignment(), {});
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
BENCHMARK(compile_and_link)->Apply(for_each_header);
BENCHMARK(run_tests)->Apply(for_each_header);
BENCHMARK(marks)->Apply(in_wall_time);
BENCHMARK_CAPTURE(report, text, text_report)->Apply(in_wall_time);
BENCHMARK_CAPTURE(report, json, json_report)->Apply(in_wall_time);
BENCHMARK(cached_observations)->Apply(in_wall_time);

}  // namespace
}  // namespace grader
