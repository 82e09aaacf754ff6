#pragma once

#include <string>
#include <typeinfo>

#include "harness/reply.h"

namespace harness {

/// What a proxy throws when the student's code throws something that is no standard exception.
struct OtherException {};

/// As it is written in source.
std::string name_of(const std::type_info& type);

/// The exception being handled, as a reply.
Reply describe_current_exception();

/// Throws the standard exception that a reply names, or else OtherException.
[[noreturn]] void throw_again(const Reply& reply);

}  // namespace harness
