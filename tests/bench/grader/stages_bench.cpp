// A case for each stage of the grader. Most of the work is in child processes, so read the Time column.

#include <benchmark/benchmark.h>

#include "pipeline/bundled.h"
#include "pipeline/planning.h"
#include "pipeline/trial.h"
#include "report/formats.h"
#include "score/score.h"

namespace grader {
namespace {

Context& shared_context() {
    static Context context(assignment_named("functional"), {});
    return context;
}

/// The benchmark's argument is the first, second or third header.
TargetWork work_for(benchmark::State& state) {
    const Assignment& assignment = shared_context().assignment();
    TargetWork work = work_on(assignment.targets().at(state.range(0)), plain_submission(), assignment);
    state.SetLabel(work.target.file);
    return work;
}

Build build_of(const TargetWork& work) {
    Build made;
    work.target.question().kind->build(shared_context(), work, [&](const Build& build) { made = build; });
    return made;
}

Observations tried(const TargetWork& work, const Build& build) {
    static const auto plan = plan_of(list_tests(shared_context()), shared_context().assignment());
    const Marking marking{shared_context(), plan};
    Trial trial(marking, work, work.target.questions);
    trial.run(build);
    return trial.finish();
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
    const TargetWork work = work_for(state);
    build_of(work);
    while (state.KeepRunning()) benchmark::DoNotOptimize(build_of(work));
}

void run_tests(benchmark::State& state) {
    const TargetWork work = work_for(state);
    const Build build = build_of(work);
    tried(work, build);
    while (state.KeepRunning()) benchmark::DoNotOptimize(tried(work, build));
}

void marks(benchmark::State& state) {
    const TargetWork work = work_for(state);
    const Observations seen = tried(work, build_of(work));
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
BENCHMARK(marks)->Apply(for_each_header);
BENCHMARK_CAPTURE(report, text, text_report)->Apply(in_wall_time);
BENCHMARK_CAPTURE(report, json, json_report)->Apply(in_wall_time);
BENCHMARK(cached_observations)->Apply(in_wall_time);

}  // namespace
}  // namespace grader
