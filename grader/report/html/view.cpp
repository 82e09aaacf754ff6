#include "report/html/view.h"

#include <kainjow/mustache.hpp>
#include <map>

#include "support/errors.h"
#include "support/installation.h"

namespace grader {

namespace mustache = kainjow::mustache;

struct View::Converter {
    static mustache::data data_of(const View& view) {
        if (view.items_) {
            mustache::data list(mustache::data::type::list);
            for (const View& item : *view.items_) list.push_back(data_of(item));
            return list;
        }
        if (!view.fields_) return view.text_.empty() ? mustache::data(false) : mustache::data(view.text_);
        mustache::data object;
        for (const auto& [key, value] : *view.fields_) object.set(key, data_of(value));
        return object;
    }
};

View::View(std::vector<View> items) : items_(std::make_shared<const std::vector<View>>(std::move(items))) {}

View View::object(Fields fields) {
    View view;
    view.fields_ = std::make_shared<const Fields>(std::move(fields));
    return view;
}

std::string View::rendered(const std::string& name) const {
    thread_local std::map<std::string, mustache::mustache> templates;
    mustache::mustache& parsed = templates.try_emplace(name, page_asset(name + ".html")).first->second;
    std::string html;
    parsed.render(Converter::data_of(*this),
                  mustache::mustache::render_handler([&](const std::string& piece) { html += piece; }));
    if (!parsed.is_valid()) throw Fault("the template {}.html is broken: {}", name, parsed.error_message());
    return html;
}

const std::string& page_asset(const std::string& file) {
    thread_local std::map<std::string, std::string> assets;
    if (!assets.contains(file)) assets.emplace(file, read_file(share_folder() / "html" / file));
    return assets.at(file);
}

std::string html_escaped(std::string_view text) { return mustache::html_escape(std::string(text)); }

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
