#pragma once

#include <cstddef>
#include <functional>

namespace grader {

/// The cores that this process may run on.
int available_cores();

/// The available cores, or fewer if the memory that this process may use holds fewer jobs of that size.
int jobs_for_memory(int megabytes_a_job);

/// Calls `work` with each index below `count`, on up to `jobs` threads. After an exception no further
/// index is started, and the first exception is thrown again once the running ones have ended.
void in_parallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

}  // namespace grader
