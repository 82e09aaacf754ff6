#pragma once

#include <memory>
#include <string>

#include "model/json.h"
#include "sandbox/process.h"
#include "support/descriptor.h"

namespace grader {

/// A program that runs beside a test, and is killed with it.
class Companion {
public:
    explicit Companion(const Launch& launch);
    /// Waits for the next line of its output that has these words. Throws Fault if none comes.
    std::string line_with(const std::string& words) const;

private:
    Descriptor output_;
    std::unique_ptr<Process> process_;
};

/// Keys, as WebDriver spells them.
namespace key {
inline const std::string backspace = "\uE003";
inline const std::string tab = "\uE004";
inline const std::string enter = "\uE007";
inline const std::string escape = "\uE00C";
inline const std::string down = "\uE015";
}  // namespace key

/// Headless Chromium, through ChromeDriver. It can look up no host. Each call throws Fault if it fails.
class Browser {
public:
    /// Null if there is no Chromium or ChromeDriver, or the browser's own sandbox cannot start here.
    static std::unique_ptr<Browser> start();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// `command` is a path of WebDriver's, within the session.
    Json send(const std::string& command, const Json& body = Json::object()) const;
    void open(const std::string& address) const { send("url", {{"url", address}}); }
    /// `medium` is "screen" or "print".
    void look_as(int width, bool dark, const std::string& medium = "screen") const;
    void resize(int width, int height) const;
    /// As a user does, so nothing may lie over it.
    void click(const std::string& selector) const;
    /// Whether all of that element is on the screen, and not under another.
    bool shows_whole(const std::string& selector) const;
    void type(const std::string& keys) const;
    Json value_of(const std::string& expression) const;
    /// Waits until what that element shows has these words.
    void await(const std::string& selector, const std::string& words) const;
    /// What is wrong with how the page looks, as tests/grader/pages/probe.js finds it.
    Json flaws() const;

private:
    Browser() = default;

    ScratchFolder profile_;
    std::unique_ptr<Companion> driver_;
    int port_ = 0;
    std::string session_;
};

}  // namespace grader
