#include "analysis/plugin/forking.h"

#include <clang/Lex/Pragma.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "model/compilation.h"
#include "sandbox/zygote.h"

namespace grader {
namespace {

class ForkPoint : public clang::PragmaHandler {
public:
    explicit ForkPoint(std::function<void(const std::vector<std::string>&)> begin)
        : PragmaHandler(fork_pragma), begin_(std::move(begin)) {}

    void HandlePragma(clang::Preprocessor& /*preprocessor*/, clang::PragmaIntroducer /*introducer*/,
                      clang::Token& /*name*/) override {
        if (std::exchange(is_passed_, true)) return;
        std::vector<std::string> arguments = serve_as_zygote(Role::tool, [](const auto& /*arguments*/) {});
        const Descriptor object(open(arguments.back().c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644));
        if (dup2(object.get(), STDOUT_FILENO) < 0) {
            std::perror("cannot write the object");
            _exit(EXIT_FAILURE);
        }
        // Clang closes the object itself, and its static destructors would only copy the zygote's pages.
        on_exit([](int status, void* /*unused*/) { _exit(status); }, nullptr);
        arguments.pop_back();
        begin_(arguments);
    }

private:
    std::function<void(const std::vector<std::string>&)> begin_;
    bool is_passed_ = false;  ///< A student's file may hold the pragma too.
};

}  // namespace

void fork_at_pragma(clang::Preprocessor& preprocessor,
                    std::function<void(const std::vector<std::string>&)> begin) {
    preprocessor.AddPragmaHandler(new ForkPoint(std::move(begin)));
}

}  // namespace grader
