#include "desk/server.h"

#include <httplib.h>
#include <nettle/memops.h>
#include <sys/random.h>

#include <array>
#include <atomic>

#include "report/html/pages.h"
#include "support/errors.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t largest_request = std::size_t{64} << 20;  // A platform's sheet.
constexpr const char* desk_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'";

std::string random_secret() {
    std::array<unsigned char, 16> bytes{};
    if (getrandom(bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        throw Fault("cannot make a key: {}", last_error());
    std::string hex;
    for (const unsigned char byte : bytes) hex += fmt::format("{:02x}", byte);
    return hex;
}

/// It takes as long wherever the two differ.
bool starts_with_secret(const std::string& path, const std::string& secret) {
    return path.size() > secret.size() && memeql_sec(path.data() + 1, secret.data(), secret.size()) != 0;
}

const char* type_of(const std::string& path) {
    static const std::map<std::string, const char*> types = {
        {"", "text/html; charset=utf-8"},    {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},       {".csv", "text/csv"}};
    const auto found = types.find(fs::path(path).extension());
    return found == types.end() ? "application/octet-stream" : found->second;
}

/// Through a provider, which the library does not compress: that takes far longer than sending it all.
void send(httplib::Response& response, int status, const char* type, std::string text) {
    response.status = status;
    if (text.empty()) return;
    const auto body = std::make_shared<const std::string>(std::move(text));
    response.set_content_provider(body->size(), type,
                                  [body](std::size_t offset, std::size_t size, httplib::DataSink& sink) {
                                      return offset <= body->size() && size <= body->size() - offset &&
                                             sink.write(body->data() + offset, size);
                                  });
}

void refuse(httplib::Response& response, int status, const std::string& cause) {
    send(response, status, "text/plain; charset=utf-8", printable(cause));
}

/// A page of the results folder has its style and script inline. Only the script that the grader writes may
/// run.
std::string policy_for_stored(std::string& page) {
    const std::string nonce = random_secret();
    page = replaced(page, "<script>" + class_script() + "</script>",
                    fmt::format(R"(<script nonce="{}">{}</script>)", nonce, class_script()));
    return fmt::format(
        "default-src 'none'; script-src 'nonce-{}'; style-src 'unsafe-inline'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'",
        nonce);
}

}  // namespace

class DeskServer::Listener {
public:
    explicit Listener(Desk& desk) : desk_(desk) {}
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    ~Listener() {
        if (!thread_.joinable()) return;
        // The library passes over a request to stop that comes before it has started.
        while (!has_ended_ && !http_.is_running()) std::this_thread::yield();
        http_.stop();
        thread_.join();
    }

    void listen(int port) {
        // The library's default lets a second program listen on the same port, and take some of the requests.
        http_.set_socket_options([](int socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
            fcntl(socket, F_SETFD, FD_CLOEXEC);
        });
        http_.set_tcp_nodelay(true).set_keep_alive_timeout(1).set_payload_max_length(largest_request);
        http_.set_default_headers({{"Cache-Control", "no-store"},
                                   {"Referrer-Policy", "same-origin"},
                                   {"X-Content-Type-Options", "nosniff"},
                                   {"Cross-Origin-Resource-Policy", "same-origin"}});
        http_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            return admit(request, response) ? httplib::Server::HandlerResponse::Unhandled
                                            : httplib::Server::HandlerResponse::Handled;
        });
        const auto serve = [this](const httplib::Request& request, httplib::Response& response) {
            answer(request, response);
        };
        http_.Get(".*", serve).Post(".*", serve);
        port_ = port == 0 ? http_.bind_to_any_port(loopback) : port;
        if (port_ < 0 || (port != 0 && !http_.bind_to_port(loopback, port)))
            throw InputError("cannot listen on port {} of {}: {}. Choose another --port, or leave it out",
                             port, loopback, last_error());
        thread_ = std::thread([this] {
            http_.listen_after_bind();
            has_ended_ = true;
        });
    }

    std::string address() const { return fmt::format("http://{}:{}/{}/", loopback, port_, key_); }
    std::string ticket() const { return fmt::format("http://{}:{}/{}", loopback, port_, ticket_); }

private:
    /// Another site can point its own name at this machine, or post to it, so both headers must be the desk's
    /// own. No body is read before this.
    bool admit(const httplib::Request& request, httplib::Response& response) {
        const std::string host = request.get_header_value("Host");
        const bool is_own_host =
            host == fmt::format("{}:{}", loopback, port_) || host == fmt::format("localhost:{}", port_);
        const bool is_own_origin = request.has_header("Origin")
                                       ? request.get_header_value("Origin") == "http://" + host
                                       : request.method == "GET" || request.method == "HEAD";
        const bool is_own = is_own_host && is_own_origin;
        if (is_own && starts_with_secret(request.path, key_ + "/")) return true;
        if (is_own && (starts_with_secret(request.path, key_) ||
                       (starts_with_secret(request.path, ticket_) && !is_ticket_used_.exchange(true)))) {
            response.set_redirect("/" + key_ + "/");
        } else {
            response.set_header("Connection", "close");
            refuse(response, 403, "This desk opens only at the address that grader review printed.\n");
        }
        return false;
    }

    void answer(const httplib::Request& request, httplib::Response& response) {
        const DeskRequest asked{request.method == "POST",
                                request.path.substr(key_.size() + 2),
                                {request.params.begin(), request.params.end()},
                                request.body};
        try {
            std::optional<std::string> body = desk_.answer(asked);
            if (!body) return refuse(response, 404, "This desk has no such page.\n");
            response.set_header("Content-Security-Policy",
                                asked.path.ends_with(".html") ? policy_for_stored(*body) : desk_policy);
            send(response, 200, type_of(asked.path), std::move(*body));
        } catch (const InputError& error) {
            refuse(response, 400, error.what());
        } catch (const std::exception& error) {
            refuse(response, 500, error.what());
        } catch (const Interrupted&) {
            refuse(response, 503, "The desk is stopping.");
        }
    }

    Desk& desk_;
    const std::string key_ = random_secret();
    const std::string ticket_ = random_secret();
    std::atomic<bool> is_ticket_used_ = false;
    std::atomic<bool> has_ended_ = false;
    int port_ = 0;
    httplib::Server http_;
    std::thread thread_;
};

DeskServer DeskServer::start(Desk& desk, int port) {
    auto listener = std::make_unique<Listener>(desk);
    listener->listen(port);
    return DeskServer(std::move(listener));
}

DeskServer::DeskServer(std::unique_ptr<Listener> listener) : listener_(std::move(listener)) {}
DeskServer::DeskServer(DeskServer&&) noexcept = default;
DeskServer::~DeskServer() = default;

std::string DeskServer::address() const { return listener_->address(); }
std::string DeskServer::ticket() const { return listener_->ticket(); }

}  // namespace grader
