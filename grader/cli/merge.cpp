#include "cohort/merge.h"

#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "cohort/export/closing.h"

namespace grader {
namespace {

struct MergeOptions {
    std::vector<std::string> shards;
    std::string out;
};

}  // namespace

void add_merge(Command& root) {
    const auto options = std::make_shared<MergeOptions>();
    Command command =
        root.subcommand("merge", "Join the results of mark --shard, or markers' copies of a class",
                        "grader merge shard1/ shard2/ shard3/ --out marks/");
    command.option("shards", "DIR", options->shards, "The results folder of every shard, or of each copy")
        .required()
        .option("--out", "DIR", options->out, "The results folder of the whole class")
        .required();
    command.runs([options] {
        merge_shards({options->shards.begin(), options->shards.end()}, options->out, tell_user,
                     [&](const ClassSummary& summary) { print_report(closing_text(summary, options->out)); });
        return exit_code::done;
    });
}

}  // namespace grader
