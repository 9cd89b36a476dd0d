#include "host/site.hpp"

#include "base/files.hpp"

namespace outflank::host {

namespace {

namespace fs = std::filesystem;

SiteFile site_file(const fs::path& name, std::string bytes) {
    static const std::map<std::string, std::string_view> types{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".woff2", "font/woff2"}};
    const auto type = types.find(name.extension().string());
    std::string tag = '"' + std::to_string(std::hash<std::string>{}(bytes)) + '"';
    return {std::move(bytes), type == types.end() ? "application/octet-stream" : type->second,
            std::move(tag)};
}

}  // namespace

Result<Site> read_site(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder / "index.html", error) ||
        !fs::exists(folder / "service-worker.js", error)) {
        return refuse("the site is not in {folder}: `./run site` builds it, and --site says where "
                      "it is",
                      {{"folder", folder.string()}});
    }
    Site site;
    for (fs::recursive_directory_iterator at{folder, error}; !error && at != end(at);
         at.increment(error)) {
        const std::string address = '/' + at->path().lexically_relative(folder).generic_string();
        if (!fs::is_regular_file(at->symlink_status(error))) continue;
        if (address.find("/.") != std::string::npos) continue;
        auto bytes = read_file(at->path());
        if (!bytes) return tl::unexpected{bytes.error()};
        site[address] = site_file(address, std::move(*bytes));
    }
    if (error)
        return refuse("cannot read the site in {folder}: {cause}",
                      {{"folder", folder.string()}, {"cause", error.message()}});
    site["/host.json"] = site_file("host.json", R"({"rooms":1})");
    return site;
}

fs::path usual_site_folder() {
    std::error_code ignored;
    const fs::path beside = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    return fs::exists(beside / "site", ignored) ? beside / "site"
                                                : beside.parent_path() / "share/outflank/site";
}

}  // namespace outflank::host
