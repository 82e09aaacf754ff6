#include "report/html/view.h"

#include <fmt/format.h>

#include <array>
#include <map>

#include "support/installation.h"

namespace grader {

View::View(std::vector<View> items) {
    Fact::List facts;
    for (View& item : items) facts.push_back(std::move(item.fact_));
    fact_ = Fact(std::move(facts));
}

View View::object(Fields fields) {
    Fact::Table facts;
    for (auto& [key, value] : fields) facts.emplace_back(key, std::move(value.fact_));
    View view;
    view.fact_ = Fact(std::move(facts));
    return view;
}

std::string View::rendered(const std::string& name) const {
    return rendered_template(page_asset(name + ".html"), fact_, {"{{", "}}", html_escaped}, name);
}

const std::string& page_asset(const std::string& file) {
    thread_local std::map<std::string, std::string> assets;
    if (!assets.contains(file)) assets.emplace(file, read_file(share_folder() / "html" / file));
    return assets.at(file);
}

std::string html_escaped(std::string_view text) {
    constexpr std::string_view special = "&<>\"'";
    constexpr std::array entities = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    std::string html;
    for (const char byte : text) {
        if (const std::size_t place = special.find(byte); place != std::string_view::npos) {
            html += entities.at(place);
        } else {
            html += byte;
        }
    }
    return html;
}

std::string prose_html(std::string_view text) {
    std::string html;
    while (true) {
        const std::size_t open = text.find('`');
        const std::size_t close = open == std::string_view::npos ? open : text.find('`', open + 1);
        if (close == std::string_view::npos) return html + html_escaped(text);
        html += fmt::format("{}<code>{}</code>", html_escaped(text.substr(0, open)),
                            html_escaped(text.substr(open + 1, close - open - 1)));
        text.remove_prefix(close + 1);
    }
}

std::string url_escaped(std::string_view name) {
    std::string step;
    for (const char byte : name) {
        const bool plain =
            std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '.' || byte == '-' || byte == '_';
        step += plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return step;
}

}  // namespace grader
