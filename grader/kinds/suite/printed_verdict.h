#pragma once

#include "kinds/suite/scheme.h"
#include "model/compilation.h"
#include "run/runner.h"

namespace grader {

/// For `exit-code` with `failed` or `expect`: each program must return 0, and is then judged by what it
/// printed.
TestOutcomes run_and_read_prints(const Runner& runner, const Host& host, const SuiteSettings& suite,
                                 const Texts& work);

}  // namespace grader
