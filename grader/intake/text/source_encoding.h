#pragma once

#include <string>
#include <string_view>

namespace grader {

struct DecodedSource {
    std::string text;  ///< As in Decoded, as is the next.
    std::string encoding;
    std::string
        doubt;  ///< If a reading that is nearly as likely gives other code. It follows the file's name.
};

/// Like decoded, but it also weighs whether each reading makes sense as C++.
DecodedSource decoded_source(std::string_view bytes);

/// Why a compiler or Perl will not read these very bytes as their writer meant, worded to follow the file's
/// name. Empty for plain text, and for a program that holds raw bytes as data.
std::string why_misread_as_it_is(std::string_view bytes);

}  // namespace grader
