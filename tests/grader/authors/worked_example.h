#pragma once

#include <regex>

#include "delivery/shell.h"
#include "support/text.h"

namespace grader {

/// Follows the worked example of a page of the manual, as its reader would.
class WorkedExample : public ShellTest {
protected:
    /// Saves each block that has a file's name above it.
    explicit WorkedExample(const std::string& page) : page_(read_file(SOURCE_DIR "/docs/" + page)) {
        for (const auto& [name, text] : found("\n`([^`\n]+)`\n\n```[a-z]+\n((?:.*\n)*?)```\n"))
            put(name, text);
    }

    /// Runs each block of commands, and expects each block of output among what they print.
    void run_its_commands() const {
        std::string printed;
        for (const auto& block : found("```(sh)\n([^`]*)```")) printed += output_of(block.second);
        const auto outputs = found("```(output)\n([^`]*)\n```");
        EXPECT_THAT(outputs, testing::SizeIs(1));
        for (const auto& block : outputs) EXPECT_THAT(printed, testing::HasSubstr(block.second));
    }

    void put(const std::string& file, const std::string& text) const { write_file(here() / file, text); }

    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        const std::string text = read_file(here() / file);
        ASSERT_THAT(text, testing::HasSubstr(from));
        put(file, replaced(text, from, to));
    }

private:
    std::vector<std::pair<std::string, std::string>> found(const char* pattern) const {
        const std::regex expression(pattern);
        std::vector<std::pair<std::string, std::string>> all;
        for (std::sregex_iterator each(page_.begin(), page_.end(), expression), end; each != end; ++each)
            all.emplace_back((*each)[1], (*each)[2]);
        return all;
    }

    std::string page_;
};

}  // namespace grader
