#include "desk/server.h"

#include <httplib.h>

#include "desk/sitting.h"

namespace grader {

class Serving : public AtADesk {
protected:
    void SetUp() override {
        mark({{"ann/shapes.h", "10 odd <script>alert(1)</script>"}});
        kim = std::make_unique<Sitting>(request.out, "Kim");
        server = std::make_unique<DeskServer>(DeskServer::start(kim->desk, 0));
        origin = server->address().substr(0, server->address().find('/', 8));
        top = server->address().substr(origin.size());
    }

    httplib::Response get(const std::string& path, const httplib::Headers& headers = {}) const {
        return httplib::Client(origin).Get(path, headers).value();
    }

    int status_of_undo(const httplib::Headers& headers) const {
        return httplib::Client(origin)
            .Post(top + "undo.json", headers, "{}", "application/json")
            .value()
            .status;
    }

    std::unique_ptr<Sitting> kim;
    std::unique_ptr<DeskServer> server;
    std::string origin;
    std::string top;  ///< "/KEY/"
};

TEST_F(Serving, LetsInOnlyWhoHasTheKeyAndComesFromTheDesk) {
    EXPECT_THAT(origin, testing::StartsWith("http://127.0.0.1:"));
    EXPECT_THAT(get(top).get_header_value("Content-Security-Policy"),
                AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("unsafe"))));
    for (const std::string& path :
         {std::string("/"), std::string("/queue.json"), "/0" + top.substr(1), top.substr(0, 32) + "/"})
        EXPECT_EQ(get(path).status, 403) << path;
    EXPECT_EQ(get(top, {{"Host", "example.org"}}).status, 403);
    EXPECT_EQ(get(top + "queue.json", {{"Origin", "http://example.org"}}).status, 403);
    EXPECT_EQ(status_of_undo({}), 403);
    EXPECT_EQ(status_of_undo({{"Origin", "null"}}), 403);
    EXPECT_EQ(status_of_undo({{"Origin", origin}}), 400);
}

TEST_F(Serving, GivesTheBrowserATicketThatWorksOnce) {
    const std::string ticket = server->ticket().substr(origin.size());
    EXPECT_EQ(get(ticket).get_header_value("Location"), top);
    EXPECT_EQ(get(ticket).status, 403);
}

TEST_F(Serving, GivesTheClassesPagesAndNoOtherFile) {
    fs::create_symlink(file("private.html", "private"), request.out / "staff" / "link.html");
    for (const std::string path :
         {"class.json", "results/ann.json", "../private.html", "staff/../../private.html", "staff/link.html",
          "../../../bin/grader", "student.html"})
        EXPECT_EQ(get(top + path).status, 404) << path;
    EXPECT_EQ(get(top + (scratch.path() / "private.html").string()).status, 404);
    EXPECT_THAT(get(top + "staff/ann.html").body,
                AllOf(HasSubstr("&lt;script&gt;alert"), Not(HasSubstr("<script"))));
    const httplib::Response page = get(top + "index.html");
    EXPECT_THAT(page.get_header_value("Content-Security-Policy"),
                HasSubstr("script-src 'nonce-" + page.body.substr(page.body.find("nonce=") + 7, 32) + "';"));
}

TEST_F(Serving, RefusesAPortThatIsTakenAndAFolderWithoutResults) {
    EXPECT_THAT([&] { DeskServer::start(kim->desk, std::stoi(origin.substr(origin.rfind(':') + 1))); },
                is_refused_with("Choose another --port"));
    EXPECT_THAT([&] { LiveClass::open(download, {}); }, is_refused_with("holds no results"));
}

}  // namespace grader
