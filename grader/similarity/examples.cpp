#include "similarity/examples.h"

#include "course/markdown.h"

namespace grader {

std::vector<std::string> examples_in(const std::string& markdown) {
    std::vector<std::string> examples;
    std::string in_sentences;
    walk_markdown(markdown, [&](cmark_node* node) {
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
            examples.emplace_back(cmark_node_get_literal(node));
        if (cmark_node_get_type(node) == CMARK_NODE_CODE)
            in_sentences.append(cmark_node_get_literal(node)).append(";\n");
    });
    examples.push_back(in_sentences);
    return examples;
}

}  // namespace grader
