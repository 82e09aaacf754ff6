#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "statements.h"
#include "steps.h"

namespace disguise {
namespace {

/// How often, in percent, a rewrite is made where it could be.
constexpr std::size_t rewrite_odds = 60;

/// `a < b` becomes `b > a`, at any depth.
Code with_comparisons_flipped(const Code& code, Chance& chance) {
    static const std::map<std::string, std::string> mirrors = {{"<", ">"},   {">", "<"},   {"<=", ">="},
                                                               {">=", "<="}, {"==", "=="}, {"!=", "!="}};
    constexpr std::string_view looser = "; , ? : = += -= && || and or return";
    constexpr std::string_view comparisons = "< > <= >= == !=";
    Code inner;
    for (std::size_t at = 0; at < code.size(); at = after(code, at)) {
        inner.push_back(code[at]);
        if (!is_opening(code[at])) continue;
        const std::size_t closing = after(code, at) - 1;
        inner =
            chained({inner, with_comparisons_flipped(slice(code, at + 1, closing), chance), {code[closing]}});
    }
    Code flipped;
    for (std::size_t from = 0; from < inner.size();) {
        const std::size_t to = find_outer(inner, looser, from);
        Code term = slice(inner, from, to);
        const std::size_t sign = find_outer(term, comparisons);
        const bool has_one = sign < term.size() && find_outer(term, comparisons, sign + 1) == term.size();
        if (has_one && chance.percent(rewrite_odds)) {
            term =
                chained({slice(term, sign + 1, term.size()), {mirrors.at(term[sign])}, slice(term, 0, sign)});
            if (chance.percent(25)) term = chained({{"("}, term, {")"}});
        }
        flipped = chained({flipped, term});
        if (to < inner.size()) flipped.push_back(inner[to]);
        from = to + 1;
    }
    return flipped;
}

Code in_braces(const Code& statement) {
    return statement.front() == "{" ? statement : chained({{"{"}, statement, {"}"}});
}

Code inside_braces(const Code& statement) {
    return statement.front() == "{" ? slice(statement, 1, statement.size() - 1) : statement;
}

class Rewriter {
public:
    Rewriter(bool is_c, Chance& chance) : is_c_(is_c), chance_(chance) {}

    /// One statement for one. Blocks inside it are left as they are.
    Code statement(const Code& code) {
        if (is_among(code.front(), "{ do switch")) return code;
        if (code.front() == "return") return returning(code);
        if (!is_among(code.front(), "if for while"))
            return chained({update(slice(code, 0, code.size() - 1)), {";"}});

        const std::size_t body_start = after(code, 1);
        const std::size_t body_end = after_statement(code, body_start);
        const Code head = slice(code, 2, body_start - 1);
        const Code body = branch(slice(code, body_start, body_end));
        if (code.front() == "for") return for_loop(head, body);
        if (code.front() == "while") {
            if (wanted()) return chained({{"for", "(", ";"}, head, {";", ")"}, body});
            return chained({{"while", "("}, head, {")"}, body});
        }
        if (body_end == code.size()) return lone_if(head, body);
        const Code otherwise = branch(slice(code, body_end + 1, code.size()));
        if (find_outer(head, ";") == head.size() && wanted())
            return chained(
                {{"if", "(", "!", "("}, head, {")", ")"}, in_braces(otherwise), {"else"}, in_braces(body)});
        return chained({{"if", "("}, head, {")"}, body, {"else"}, otherwise});
    }

private:
    bool wanted() { return chance_.percent(rewrite_odds); }

    /// The body of an `if` or a loop, with braces added or taken away.
    Code branch(const Code& code) {
        const Code body = statement(code);
        if (!wanted()) return body;
        if (body.front() != "{") return in_braces(body);
        const Code inside = inside_braces(body);
        // An inner `if` might capture an `else`.
        const bool is_single =
            !inside.empty() && !has_any(inside, "if") && after_statement(inside, 0) == inside.size();
        return is_single ? inside : body;
    }

    /// `if (a && b)` becomes two nested tests.
    Code lone_if(const Code& test, const Code& body) {
        const std::size_t split = find_outer(test, "&&");
        if (split == test.size() || find_outer(test, "|| or ? ; =") < test.size() || !wanted())
            return chained({{"if", "("}, test, {")"}, body});
        const Code second = chained({{"if", "("}, slice(test, split + 1, test.size()), {")"}, body});
        return chained({{"if", "("}, slice(test, 0, split), {")"}, in_braces(second)});
    }

    /// Only C gets a `while`, which the assignment's rules forbid.
    Code for_loop(const Code& head, const Code& body) {
        const std::size_t first = find_outer(head, ";");
        if (first == head.size()) return range_loop(head, body);
        const std::size_t second = find_outer(head, ";", first + 1);
        const Code step = update(slice(head, second + 1, head.size()));
        if (!is_c_ || second == first + 1 || has_any(body, "continue") || !wanted())
            return chained({{"for", "("}, slice(head, 0, second + 1), step, {")"}, body});
        const Code loop = chained({{"while", "("}, slice(head, first + 1, second), {")"}});
        return chained(
            {{"{"}, slice(head, 0, first + 1), loop, {"{"}, inside_braces(body), step, {";", "}", "}"}});
    }

    /// A loop over a named range becomes one over its iterators.
    Code range_loop(const Code& head, const Code& body) {
        const std::size_t colon = find_outer(head, ":");
        if (colon + 2 != head.size() || !wanted()) return chained({{"for", "("}, head, {")"}, body});
        const std::string& range = head.back();
        const std::string place = chance_.fresh_name();
        const Code loop = code_of("for (auto " + place + " = " + range + ".begin(); " + place +
                                  " != " + range + ".end(); ++" + place + ")");
        return chained(
            {loop, {"{"}, slice(head, 0, colon), {"=", "*", place, ";"}, inside_braces(body), {"}"}});
    }

    Code returning(const Code& code) {
        const Code value = slice(code, 1, code.size() - 1);
        if (value.size() < 2 || value.front() == "{" || !chance_.percent(25)) return code;
        return chained({{"return", "("}, value, {")", ";"}});
    }

    /// Respells an increment or an addition whose value is not used. Other expressions are left alone.
    Code update(const Code& code) {
        if (code.size() < 2 || find_outer(code, ",") < code.size()) return code;
        const std::size_t sign = find_outer(code, "= += -= ++ --");
        if (sign == code.size()) return code;
        const Code left = slice(code, 0, sign);
        const Code right = slice(code, sign + 1, code.size());
        if (has_any(left, "++ --") || !wanted()) return code;

        const std::string plus = code[sign].substr(0, 1);
        if (is_among(code[sign], "++ --")) {
            const Code& target = left.empty() ? right : left;
            if ((!left.empty() && !right.empty()) || target.front() == "*") return code;
            // A list's iterators have no `+=`.
            if (is_c_ && chance_.percent(60)) return chained({target, {plus + "=", "1"}});
            return left.empty() ? chained({target, {code[sign]}}) : chained({{code[sign]}, target});
        }
        if (code[sign] != "=") {
            if (right == Code{"1"} && chance_.percent(50)) return chained({{plus + plus}, left});
            return chained(
                {left, {"="}, left, {plus}, right.size() == 1 ? right : chained({{"("}, right, {")"}})});
        }
        const bool adds_to_itself =
            right.size() > sign + 1 && slice(right, 0, sign) == left && right[sign] == "+";
        return adds_to_itself ? chained({left, {"+="}, slice(right, sign + 1, right.size())}) : code;
    }

    bool is_c_;
    Chance& chance_;
};

}  // namespace

void rewrite(Source& source, Chance& chance) {
    Rewriter rewriter(source.is_c, chance);
    source.code =
        with_blocks_edited(with_comparisons_flipped(source.code, chance), [&](std::vector<Code>& block) {
            for (Code& statement : block) statement = rewriter.statement(statement);
        });
}

}  // namespace disguise
