#pragma once

#include "support/errors.h"

namespace grader {

/// A file of a results folder is not as the grader wrote it.
class Damaged : public InputError {
public:
    using InputError::InputError;
};

}  // namespace grader
