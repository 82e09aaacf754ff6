#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "desk/refresher.h"
#include "desk/views.h"

namespace grader {

/// A request that has been let in. Its path is what follows the key.
struct DeskRequest {
    bool is_post = false;
    std::string path;
    std::map<std::string, std::string> query;
    std::string body;

    /// Empty if it was not given.
    std::string parameter(const std::string& name) const {
        return query.contains(name) ? query.at(name) : "";
    }
};

/// One marker's desk, apart from HTTP. It may be used from many threads.
class Desk {
public:
    /// An empty name of a marker means the user's. The class is also compared with the work in `earlier`.
    Desk(LiveClass live, Viewer viewer, std::vector<std::string> earlier = {});

    /// The body of the reply, of the type that the path's extension says; or nothing if there is no such
    /// thing. Throws InputError, in words for the marker, and then has saved nothing.
    std::optional<std::string> answer(const DeskRequest& request);

    /// Waits for the sheets and pages to catch up, and returns what the user should know about them.
    std::vector<std::string> finish();

private:
    std::vector<std::string> warnings();
    std::optional<Json> answer_about_class(const DeskRequest& request);
    std::optional<Json> act(const std::string& path, const Json& action);
    Json export_sheet(const DeskRequest& request);
    std::optional<std::string> file_of_class(const std::string& path);
    std::string page_of_similar_work();

    const Viewer viewer_;
    const fs::path folder_;
    const std::vector<std::string> earlier_;
    std::mutex mutex_;  ///< For what follows, apart from the refresher.
    LiveClass live_;
    std::map<std::string, std::string> exported_;  ///< The files of the last export, by path.
    Refresher refresher_;
};

}  // namespace grader
