#include "text/languages.hpp"

#include "base/assets.hpp"
#include "text/po.hpp"

#include <algorithm>
#include <cstdlib>
#include <mutex>

namespace outflank {

std::vector<std::string> languages() {
    constexpr std::string_view folder = "words/";
    constexpr std::string_view ending = ".po";
    std::vector<std::string> codes{"en"};
    for (const std::string_view name : asset_names()) {
        if (!name.starts_with(folder) || !name.ends_with(ending)) continue;
        codes.emplace_back(name.substr(folder.size(), name.size() - folder.size() - ending.size()));
    }
    std::sort(codes.begin() + 1, codes.end());
    return codes;
}

Result<const Catalogue*> catalogue_for(std::string_view language) {
    if (language == "en") return static_cast<const Catalogue*>(nullptr);
    static std::mutex mutex;
    static std::map<std::string, Catalogue, std::less<>> loaded;
    const std::scoped_lock lock{mutex};
    if (const auto found = loaded.find(language); found != loaded.end()) return &found->second;

    const std::vector<std::string> known = languages();
    if (std::ranges::count(known, language) == 0) {
        return refuse("expected {choices}", {{"choices", either_of(known)}});
    }
    const std::string name = "words/" + std::string{language} + ".po";
    auto catalogue = read_catalogue(asset(name));
    if (!catalogue)
        return refuse("{file}: {cause}", {{"file", name}, {"cause", catalogue.error().message}});
    return &loaded.emplace(language, *std::move(catalogue)).first->second;
}

std::string language_of(std::string_view locale, std::span<const std::string> known) {
    for (const char* ends : {".@", "_.@"}) {
        const std::string_view code = locale.substr(0, locale.find_first_of(ends));
        if (std::ranges::count(known, code) > 0) return std::string{code};
    }
    return "en";
}

std::string language_of_locale() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* locale = std::getenv(variable);
        if (locale != nullptr && *locale != 0) return language_of(locale, languages());
    }
    return "en";
}

}  // namespace outflank
