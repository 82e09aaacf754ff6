#include <gtest/gtest.h>

#include "support/file_endings.h"
#include "support/litter.h"

namespace grader {

TEST(FileEndings, GoByLetterCaseOnlyWhereACompilerDoes) {
    EXPECT_TRUE(is_source_file("src/list.C"));
    EXPECT_FALSE(is_c_file("src/list.C"));
    EXPECT_TRUE(is_c_file("src/list.c"));
    EXPECT_FALSE(is_code_file("list.HPP"));
    EXPECT_TRUE(is_c_or_cpp_file("list.HPP"));
    EXPECT_TRUE(is_code_file("list.tcc"));
    EXPECT_TRUE(is_named_as_source("List.tcc.TXT"));
    EXPECT_FALSE(is_named_as_source("notes.txt"));
}

TEST(Litter, ABackupOrAHiddenFileMayBeDataAndAToolsFileMayNot) {
    for (const char* name : {"list.h~", "#list.h#", "list.BAK", ".profile"}) {
        EXPECT_TRUE(is_litter_or_hidden(name)) << name;
        EXPECT_FALSE(is_left_by_a_tool(name)) << name;
    }
    for (const char* name : {"Thumbs.db", "._list.h", ".list.h.swp", "__pycache__"})
        EXPECT_TRUE(is_left_by_a_tool(name)) << name;
    EXPECT_FALSE(is_litter_or_hidden("list.h"));
}

}  // namespace grader
