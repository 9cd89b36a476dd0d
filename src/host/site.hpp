// The static site, read once into memory. No request ever names a path on the disk.
#pragma once

#include "base/result.hpp"

#include <filesystem>
#include <map>

namespace outflank::host {

struct SiteFile {
    std::string bytes;
    std::string_view type;
    std::string tag;
};

// By address, such as "/index.html".
using Site = std::map<std::string, SiteFile, std::less<>>;

// It refuses a folder that is not the site, so that a slip cannot publish someone's files. It adds
// "/host.json", by which the page knows that there is a referee.
Result<Site> read_site(const std::filesystem::path& folder);

// Beside the program in a build, or under share/ in a package.
std::filesystem::path usual_site_folder();

}  // namespace outflank::host
