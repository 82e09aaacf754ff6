#include "desk/desk.h"

#include <cstdlib>

#include "cohort/export/export.h"
#include "cohort/store/decision_files.h"
#include "desk/actions.h"
#include "desk/anonymity.h"
#include "similarity/corpus.h"
#include "similarity/show/formats.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

/// Nothing unless it is a file in that folder, once links are followed.
std::optional<std::string> file_within(const fs::path& folder, const std::string& path) {
    std::error_code absent;
    if (path != printable_line(path) || !fs::is_regular_file(folder / path, absent) ||
        !is_within(folder / path, folder))
        return std::nullopt;
    return read_file(folder / path);
}

std::optional<std::string> file_of_desk(const std::string& path) {
    const std::optional<std::string> own =
        file_within(share_folder() / "desk", path.empty() ? "desk.html" : path);
    return own || path.ends_with(".html") ? own : file_within(share_folder() / "html", path);
}

bool is_page_or_sheet(const fs::path& path) {
    return contains(std::array{"index.html", "gradebook.csv", "reviews.csv", "leaderboard.csv"}, path) ||
           (contains(std::array{"staff", "feedback"}, path.parent_path()) && path.extension() == ".html");
}

}  // namespace

Desk::Desk(LiveClass live, Viewer viewer, std::vector<std::string> earlier)
    : viewer_{stamp_after({}, trimmed(viewer.marker)).by, viewer.anonymous},
      folder_(live.folder().path()),
      earlier_(std::move(earlier)),
      live_(std::move(live)),
      refresher_(folder_) {
    refresher_.ask();  // A desk that was killed may have left the sheets behind.
}

std::optional<std::string> Desk::answer(const DeskRequest& request) {
    if (!request.is_post && request.path == "similar.html") return page_of_similar_work();
    if (!request.is_post && !request.path.ends_with(".json"))
        return is_page_or_sheet(request.path) || request.path.starts_with("upload")
                   ? file_of_class(request.path)
                   : file_of_desk(request.path);
    try {
        const std::optional<Json> reply = request.is_post && request.path == "export.json"
                                              ? std::optional<Json>(export_sheet(request))
                                              : answer_about_class(request);
        return reply ? std::optional(
                           reply->dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace))
                     : std::nullopt;
    } catch (const Json::exception& error) {
        throw InputError("The desk could not read that request: {}", error.what());
    }
}

std::vector<std::string> Desk::finish() {
    refresher_.wait();
    const std::scoped_lock lock(mutex_);
    return warnings();
}

std::vector<std::string> Desk::warnings() {
    std::vector<std::string> all = refresher_.warnings();
    if (!viewer_.anonymous || all.empty()) return all;
    const Anonymiser anonymiser(live_);
    for (std::string& each : all) each = anonymiser.message(each);
    return all;
}

/// Every reply brings the browser's queue up to date.
std::optional<Json> Desk::answer_about_class(const DeskRequest& request) {
    const std::scoped_lock lock(mutex_);
    if (live_.follow()) refresher_.ask();
    std::optional<Json> reply;
    if (request.is_post) {
        reply = act(request.path, Json::parse(request.body));
    } else if (request.path == "item.json") {
        reply = item_view(live_, viewer_, live_.student(request.parameter("student")),
                          request.parameter("subject"), request.parameter("cause"));
    } else if (request.path == "phrases.json") {
        reply = phrases_view(live_, viewer_);
    } else if (request.path == "queue.json") {
        reply = Json::object();
    }
    if (!reply) return reply;
    Json& queue = (*reply)["queue"] =
        queue_view(live_, viewer_, std::strtol(request.parameter("since").c_str(), nullptr, 10));
    queue["warnings"] = warnings();
    return reply;
}

/// The reply says whom and what the action was about, so that an undo can show it.
std::optional<Json> Desk::act(const std::string& path, const Json& action) {
    std::vector<Decision> decisions;
    if (path == "decide.json") {
        decisions = adjustments_for(action, live_);
    } else if (path == "comment.json") {
        decisions = comments_for(action, live_);
    } else if (path == "rubric.json") {
        decisions = rubric_changes_for(action, live_);
    } else if (path == "undo.json") {
        decisions = undoing(live_.log(), viewer_.marker);
    } else {
        return std::nullopt;
    }
    live_.record(decisions, viewer_.marker);
    if (live_.follow()) refresher_.ask();
    std::set<std::string> ids;
    for (const Decision& each : decisions) ids.insert(each.id);
    const Decision first = decisions.empty() ? Decision() : decisions.front();
    return Json{{"count", ids.size()},
                {"student", live_.students().contains(first.id) ? live_.students().at(first.id).key : ""},
                {"subject", first.is_comment() ? PartLayout{first.value}.column() : first.subject},
                {"is_comment", first.is_comment()}};
}

/// The body is the platform's sheet. The files that are made from it are kept only in memory.
Json Desk::export_sheet(const DeskRequest& request) {
    if (viewer_.anonymous) throw InputError("An export names the students, so an anonymous desk makes none.");
    const ScratchFolder scratch;
    ExportRequest order{.results = folder_,
                        .platform = request.parameter("to"),
                        .sheet = scratch.path() / "the sheet",
                        .out = scratch.path() / "upload.csv",
                        .part = request.parameter("part"),
                        .column = request.parameter("column"),
                        .allow_open_reviews = !request.parameter("allow_open_reviews").empty()};
    if (!contains(platforms_with_sheets, order.platform)) throw InputError("Choose the sheet's platform.");
    if (const std::string scale = request.parameter("scale"); !scale.empty()) order.scale = scale == "yes";
    write_file(order.sheet, request.body);
    const auto without_paths = [&](const std::string& text) {
        return replaced(text, scratch.path().string() + "/", "");
    };
    std::string account;
    try {
        account = without_paths(export_marks(order, [](const std::string&) {}));
    } catch (const InputError& refusal) {
        throw InputError("{}", without_paths(refusal.what()));
    }
    const std::scoped_lock lock(mutex_);
    exported_.clear();
    Json names = Json::array();
    for (const fs::path& file : files_below(scratch.path())) {
        if (file == order.sheet) continue;
        exported_[file.filename()] = read_file(file);
        names.push_back(file.filename().string());
    }
    return {{"account", account}, {"files", names}};
}

/// It is made afresh, so it follows any regrade, and marking goes on meanwhile.
std::string Desk::page_of_similar_work() {
    const Say quietly = [](const std::string&) {};
    Corpus corpus = read_corpus(folder_, quietly);
    for (const std::string& each : earlier_) add_earlier(corpus, each, quietly);
    if (!viewer_.anonymous) return similarity_page(compare_class(std::move(corpus)));
    std::unique_lock lock(mutex_);
    if (live_.follow()) refresher_.ask();
    Anonymiser anonymiser(live_);
    anonymiser.rename_authors(corpus, live_);
    lock.unlock();
    return similarity_page(compare_class(std::move(corpus)),
                           {.code = std::bind_front(&Anonymiser::code, &anonymiser),
                            .quotation = std::bind_front(&Anonymiser::prose, &anonymiser),
                            .message = std::bind_front(&Anonymiser::message, &anonymiser)});
}

std::optional<std::string> Desk::file_of_class(const std::string& path) {
    if (viewer_.anonymous) return std::nullopt;
    if (is_page_or_sheet(path)) {
        refresher_.wait();
        return file_within(folder_, path);
    }
    const std::scoped_lock lock(mutex_);
    return exported_.contains(path) ? std::optional(exported_.at(path)) : std::nullopt;
}

}  // namespace grader
