#pragma once

#include "cli/command.h"

// Each adds one subcommand, and is defined in the file of its name.

namespace grader {

void add_check(Command& root);
void add_mark(Command& root);
void add_review(Command& root);
void add_similar(Command& root);
void add_merge(Command& root);
void add_export(Command& root);
void add_history(Command& root);
void add_doctor(Command& root);
void add_kit(Command& root);
void add_lint(Command& root);
void add_trace(Command& root);
void add_new(Command& root);
void add_expect(Command& root);
void add_bugs(Command& root);
void add_verify(Command& root);

}  // namespace grader
