// Stands in front of a Catch suite, of version 1, 2 or 3.

#include GRADER_FRAMEWORK_HEADER

#ifdef CHECK
// As in the prelude, nothing calls this: it has the commonest assertions instantiated once.
namespace grader_warm_up {

template <typename Left, typename Right>
void compare(Left left, Right right) {
    CHECK(left == right);
    CHECK(left != right);
}

inline void use_assertions() {
    compare(0, 0);
    compare(0U, 0U);
    compare(0UL, 0UL);
    compare(0UL, 0);
    compare(0, 0UL);
    compare(0.0, 0.0);
    compare('a', 'a');
    compare(true, true);
    compare(std::string(), std::string());
    compare(std::vector<int>(), std::vector<int>());
    compare(std::vector<std::string>(), std::vector<std::string>());
    CHECK(true);
}

}  // namespace grader_warm_up
#endif
