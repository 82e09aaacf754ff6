#pragma once

#include <string_view>

// Each makes a parser's input from any bytes at all, and throws if the parser breaks one of its promises.

namespace grader {

void check_signatures(std::string_view input);
void check_dates(std::string_view input);
void check_downloads(std::string_view input);
void check_encodings(std::string_view input);
void check_fragments(std::string_view input);
void check_lexers(std::string_view input);
void check_likeness(std::string_view input);
void check_outline(std::string_view input);
void check_reply(std::string_view input);
void check_sheets(std::string_view input);

}  // namespace grader
