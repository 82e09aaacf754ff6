#include <map>
#include <string>
#include <vector>

#include "statements.h"
#include "steps.h"

namespace disguise {
namespace {

// In a form, A, B and F are fresh names. Each N is a number, each OP an operator, each SUM some arithmetic,
// and each NEVER a false condition. No form has a loop, which the assignment's rules would punish.
const std::vector<std::string> statement_forms = {
    "int A = N;",
    "long A = SUM;",
    "const int A = SUM;",
    "double A = N / 2.0;",
    "char A = 'x';",
    "const char* A = \"checked\";",
    "int A[3] = {N, N, N};",
    "unsigned A = N; (void) A;",
    "int A = N; A = A OP N;",
    "int A = N; int B = A OP SUM;",
    "int A = 0; A++;",
    "if (NEVER) { int A = SUM; A += N; }",
    "if (NEVER) { int A = N; int B = A OP N; A = B OP A; }",
    "int A = N; if (NEVER) A = SUM;",
    "int A = N; if (A < 0) { A = A OP N; }",
    "int A = 0; if (A) { A--; }",
};
const std::vector<std::string> function_forms = {
    "int F(int A) { return A OP SUM; }",
    "int F(int A, int B) { if (A > B) { return A OP N; } return B OP SUM; }",
    "int F(int A) { if (A <= 1) return N; return A OP F(A - 1); }",
    "void F(int* A, int* B) { *A = *A OP *B; *B = SUM; }",
    "double F(double A, double B) { return (A OP B) / N; }",
    "int F(const char* A) { return *A == 0 ? 0 : N + F(A + 1); }",
    "long F(long A) { long B = A OP N; B += SUM; if (B % N == 0) { B = -B; } return B; }",
    "int F(int A, int B) { return A >= N && B != SUM; }",
};
const std::map<std::string, std::vector<std::string>> part_forms = {
    {"OP", {"+", "-", "*"}},
    {"SUM", {"N", "N OP N", "(N OP N) OP N", "N OP N OP N"}},
    {"NEVER", {"0", "!1", "N < 0", "N == -N", "N > 100 + N", "sizeof(int) == 0"}},
};

Code filled(const std::string& form, Chance& chance) {
    std::map<std::string, std::string> names;
    Code code;
    for (const std::string& token : code_of(form)) {
        if (is_among(token, "A B F")) {
            if (!names.contains(token)) names.emplace(token, chance.fresh_name());
            code.push_back(names.at(token));
        } else if (part_forms.contains(token)) {
            code = chained({code, filled(chance.one_of(part_forms.at(token)), chance)});
        } else {
            code.push_back(token == "N" ? std::to_string(1 + chance.below(50)) : token);
        }
    }
    return code;
}

}  // namespace

void pad(Source& source, Chance& chance) {
    source.code = with_blocks_edited(source.code, [&](std::vector<Code>& block) {
        for (Code& statement : block) {
            if (chance.percent(30))
                statement = chained({filled(chance.one_of(statement_forms), chance), statement});
        }
    });
    if (!source.may_have_helpers) return;
    std::vector<Code> items = items_of(source.code);
    std::vector<std::size_t> functions;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (!function_name(items[at]).empty()) functions.push_back(at);
    }
    for (std::size_t left = 1 + chance.below(3); left > 0 && !functions.empty(); --left) {
        Code& next = items[functions[chance.below(functions.size())]];
        next = chained(
            {{source.is_c ? "static" : "inline"}, filled(chance.one_of(function_forms), chance), next});
    }
    source.code = flattened(items);
}

}  // namespace disguise
