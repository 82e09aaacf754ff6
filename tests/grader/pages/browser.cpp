#include "pages/browser.h"

#include <fcntl.h>
#include <httplib.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// Only a test that is going to fail waits this long.
constexpr std::chrono::seconds patience(60);

/// What the variable names, or else one of these on the PATH. Empty if there is none.
fs::path find_program(const char* variable, const std::vector<std::string>& names) {
    if (const char* chosen = std::getenv(variable)) return chosen;
    const char* path = std::getenv("PATH");
    if (path == nullptr) return {};
    for (const std::string& folder : lines_of(replaced(path, ":", "\n"))) {
        for (const std::string& name : names) {
            if (fs::exists(fs::path(folder) / name) && !folder.starts_with("/snap"))
                return fs::path(folder) / name;
        }
    }
    return {};
}

Json reply_to(const httplib::Result& result) {
    if (!result) throw Fault("ChromeDriver did not answer");
    if (result->status != 200) throw Fault("ChromeDriver: {}", clipped(result->body, 600));
    return Json::parse(result->body).at("value");
}

httplib::Client client_at(int port) {
    httplib::Client client("127.0.0.1", port);
    client.set_read_timeout(patience);
    return client;
}

}  // namespace

Companion::Companion(const Launch& launch) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Fault("no pipe: {}", last_error());
    output_ = Descriptor(ends[0]);
    const Descriptor written(ends[1]);
    const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
    process_ = std::make_unique<Process>(launch, std::vector{nothing.get(), written.get(), nothing.get()});
}

std::string Companion::line_with(const std::string& words) const {
    std::string line;
    pollfd waiting{output_.get(), POLLIN, 0};
    for (char byte = 0;
         poll(&waiting, 1, patience.count() * 1000) == 1 && read(output_.get(), &byte, 1) == 1;) {
        if (byte == '\n' && line.find(words) != std::string::npos) return line;
        line = byte == '\n' ? "" : line + byte;
    }
    throw Fault("no line came with '{}'", words);
}

std::unique_ptr<Browser> Browser::start() {
    const fs::path chromium =
        find_program("CHROMIUM", {"chromium-headless-shell", "chromium", "google-chrome"});
    const fs::path driver = find_program("CHROMEDRIVER", {"chromedriver"});
    if (chromium.empty() || driver.empty()) return nullptr;
    std::unique_ptr<Browser> browser(new Browser());
    const std::string home = browser->profile_.path();
    browser->driver_ = std::make_unique<Companion>(
        Launch{.command = {driver, "--port=0"}, .environment = {"HOME=" + home, "TMPDIR=" + home}});
    const std::string started = browser->driver_->line_with("started successfully on port");
    browser->port_ = std::stoi(started.substr(started.rfind(' ')));
    Json flags = {"--headless",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-sync",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-dev-shm-usage",
                  "--disable-features=BackForwardCache",
                  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                  "--user-data-dir=" + home + "/profile"};
    if (geteuid() == 0) flags.push_back("--no-sandbox");  // As root it will not start otherwise.
    // The shell lacks the browser's own windows, which take most of the time that it needs to start.
    const bool is_shell = chromium.string().ends_with("-headless-shell");
    const Json wanted = {{"capabilities",
                          {{"alwaysMatch",
                            {{"browserName", is_shell ? "chrome-headless-shell" : "chrome"},
                             {"goog:chromeOptions", {{"binary", chromium.string()}, {"args", flags}}}}}}}};
    const httplib::Result made =
        client_at(browser->port_).Post("/session", wanted.dump(), "application/json");
    if (made && made->status != 200 &&
        run({.command = {chromium, "--headless", "--dump-dom", "about:blank"},
             .environment = {"HOME=" + home}},
            ample_budget)
                .errors.find("No usable sandbox") != std::string::npos)
        return nullptr;
    browser->session_ = "/session/" + reply_to(made).at("sessionId").get<std::string>();
    return browser;
}

Browser::~Browser() {
    if (!session_.empty()) client_at(port_).Delete(session_);
}

Json Browser::send(const std::string& command, const Json& body) const {
    return reply_to(client_at(port_).Post(session_ + "/" + command, body.dump(), "application/json"));
}

void Browser::resize(int width, int height) const {
    send("goog/cdp/execute",
         {{"cmd", "Emulation.setDeviceMetricsOverride"},
          {"params", {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}}}});
}

void Browser::click(const std::string& selector) const {
    const Json found = send("element", {{"using", "css selector"}, {"value", selector}});
    send("element/" + found.front().get<std::string>() + "/click");
}

bool Browser::shows_whole(const std::string& selector) const {
    return value_of(fmt::format(R"((it => {{
        const box = it.getBoundingClientRect();
        return [box.top + 2, box.bottom - 2].every(y => it.contains(document.elementFromPoint(box.left + box.width / 2, y)));
    }})(document.querySelector({})))",
                                Json(selector).dump()));
}

void Browser::look_as(int width, bool dark, const std::string& medium) const {
    resize(width, 800);
    const Json scheme = {{"name", "prefers-color-scheme"}, {"value", dark ? "dark" : "light"}};
    send("goog/cdp/execute", {{"cmd", "Emulation.setEmulatedMedia"},
                              {"params", {{"media", medium}, {"features", Json::array({scheme})}}}});
}

void Browser::type(const std::string& keys) const {
    Json presses = Json::array();
    for (std::size_t at = 0, end = 0; at < keys.size(); at = end) {
        for (end = at + 1; end < keys.size() && (keys[end] & 0xc0) == 0x80;) ++end;
        for (const char* move : {"keyDown", "keyUp"})
            presses.push_back({{"type", move}, {"value", keys.substr(at, end - at)}});
    }
    send("actions",
         {{"actions", Json::array({{{"type", "key"}, {"id", "keyboard"}, {"actions", presses}}})}});
}

Json Browser::value_of(const std::string& expression) const {
    return send("execute/sync", {{"script", "return " + expression}, {"args", Json::array()}});
}

void Browser::await(const std::string& selector, const std::string& words) const {
    const std::string expression =
        fmt::format("(it => it?.checkVisibility() ? it.innerText : '')(document.querySelector({}))",
                    Json(selector).dump());
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (std::string shown; shown.find(words) == std::string::npos; shown = value_of(expression)) {
        if (std::chrono::steady_clock::now() > deadline)
            throw Fault("{} never showed '{}', but: {}", selector, words, shown);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

Json Browser::flaws() const {
    return send("execute/sync",
                {{"script", read_file(SOURCE_DIR "/tests/grader/pages/probe.js") + "return flaws();"},
                 {"args", Json::array()}});
}

}  // namespace grader
