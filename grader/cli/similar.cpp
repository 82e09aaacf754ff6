#include <fmt/format.h>

#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "cli/shared_options.h"
#include "course/starter.h"
#include "similarity/corpus.h"
#include "similarity/show/formats.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

struct SimilarOptions {
    std::string folder;
    std::vector<std::string> earlier;
    std::vector<std::string> starters;
    CourseOptions where;
    std::string format = "text";
    std::string page;
    bool all = false;
};

void check_paths(const SimilarOptions& options) {
    const fs::path page = options.page;
    if (!page.empty() && page.extension() != ".html")
        throw InputError("--page {} should end in .html", options.page);
    if (!page.empty() && is_in_results(page) &&
        (page.filename() != "similar.html" || !is_results_folder(fs::absolute(page).parent_path())))
        throw InputError("--page {} would be among the pages that marking writes; choose another place",
                         options.page);
    for (const std::string& earlier : options.earlier) {
        if (std::error_code absent; fs::equivalent(earlier, options.folder, absent))
            throw InputError("--earlier {} is the class itself", earlier);
    }
}

Corpus corpus_for(const SimilarOptions& options) {
    Corpus corpus = read_corpus(options.folder, tell_user);
    if (!options.where.course.empty() || !options.where.assignment.empty())
        corpus.handed_out.merge(handed_out_texts(options.where.choose({})));
    for (const std::string& starter : options.starters) add_starter(corpus, starter);
    if (corpus.handed_out.empty() && is_results_folder(options.folder))
        corpus.warnings.emplace_back(
            "these results do not record the starter, so it may count as a match; mark the class again, or "
            "give --assignment");
    for (const std::string& earlier : options.earlier) add_earlier(corpus, earlier, tell_user);
    return corpus;
}

/// Returns where it is. Nothing is written among students' own files.
fs::path write_page(const ClassComparison& all, const SimilarOptions& options) {
    if (options.page.empty() && !is_results_folder(options.folder)) return {};
    const fs::path page =
        options.page.empty() ? fs::path(options.folder) / "similar.html" : fs::path(options.page);
    try {
        write_atomically(page, similarity_page(all));
        return page;
    } catch (const Fault& fault) {
        if (!options.page.empty()) throw InputError("--page: {}", fault.what());
        tell_user(printable_line(
            fmt::format("Take note: {}. Choose another place for the page with --page.", fault.what())));
        return {};
    }
}

int run_similar(const SimilarOptions& options) {
    check_paths(options);
    const ClassComparison all = compare_class(corpus_for(options));
    const fs::path page = write_page(all, options);
    for (const std::string& warning : all.corpus.warnings) tell_user("Take note: " + warning + ".");
    if (options.format == "json") {
        print_report(similarity_json(all, options.all));
        return exit_code::done;
    }
    print_report(similarity_text(all, options.all));
    if (!page.empty()) {
        print_report(fmt::format("Side by side: {}\n", printable_line(page.string())));
    } else if (all.standing_out > 0) {
        print_report("To see the pairs side by side, add: --page similar.html\n");
    }
    return exit_code::done;
}

}  // namespace

void add_similar(Command& root) {
    const auto options = std::make_shared<SimilarOptions>();
    Command command =
        root.subcommand("similar", "Find pieces of work that are unusually alike, for a person to look at",
                        "grader similar marks/ --earlier last-year/");
    command
        .option("folder", "DIR", options->folder,
                "A results folder, or a file or folder of C or C++ for each student")
        .required()
        .option("--earlier", "DIR", options->earlier,
                "Past or public work, to compare with this class alone; may be repeated")
        .option("--starter", "DIR", options->starters,
                "More code or Markdown that was handed out, and so counts for nothing")
        .choice("--format", {"text", "json"}, options->format, "How to print the pairs")
        .flag("--all", options->all, "Also list the pairs that do not stand out")
        .option("--page", "FILE", options->page,
                "Where to write the page (default: similar.html in a results folder)");
    options->where.add_to(command);
    command.runs([options] { return run_similar(*options); });
}

}  // namespace grader
