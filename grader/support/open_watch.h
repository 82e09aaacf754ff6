#pragma once

#include <map>
#include <set>

#include "support/descriptor.h"
#include "support/files.h"

namespace grader {

/// Learns from the kernel which files of some folders any process opens. Throws Fault if it cannot.
class OpenWatch {
public:
    OpenWatch();

    /// Watches the files that are now below `folder`. They are known by their paths within it.
    void add(const fs::path& folder);

    /// Those that have been opened so far, even if they are gone by now.
    const std::set<fs::path>& opened();

private:
    void read_events();

    Descriptor events_;
    std::map<int, fs::path> files_;  ///< By the kernel's number for each watch.
    std::set<fs::path> opened_;
};

}  // namespace grader
