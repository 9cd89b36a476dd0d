#include "text/po.hpp"

#include "text/plural_rule.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <optional>
#include <sstream>

namespace outflank {

namespace {

std::optional<std::string> unquoted(std::string_view quoted) {
    if (quoted.size() < 2 || quoted.front() != '"' || quoted.back() != '"') return std::nullopt;
    std::string text;
    for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
        const bool is_escaped = quoted[at] == '\\';
        const char letter = quoted[is_escaped ? ++at : at];
        text += !is_escaped ? letter : letter == 'n' ? '\n' : letter == 't' ? '\t' : letter;
    }
    return text;
}

std::string* field_of(PoEntry& entry, std::string_view keyword) {
    if (keyword == "msgctxt") return &entry.context;
    if (keyword == "msgid") return &entry.english;
    if (keyword == "msgid_plural") return &entry.english_plural;
    return keyword.starts_with("msgstr") ? &entry.translations.emplace_back() : nullptr;
}

// The rest of the header's line, after the label.
std::string_view after_label(std::string_view header, std::string_view label) {
    const auto at = header.find(label);
    if (at == header.npos) return {};
    header.remove_prefix(at + label.size());
    return header.substr(0, header.find_first_of(";\n"));
}

}  // namespace

Result<std::vector<PoEntry>> read_po(std::string_view text) {
    std::vector<PoEntry> entries;
    std::istringstream lines{std::string{text}};
    std::string* field = nullptr;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        boost::trim(line);
        if (line.starts_with("#~") && !entries.empty()) entries.back().is_fuzzy &= field != nullptr;
        if (line.empty() || (line.starts_with('#') && !line.starts_with("#,"))) continue;
        const bool goes_on = line.starts_with('"') || line.starts_with("msgstr");
        if (entries.empty() || (!goes_on && !entries.back().translations.empty())) {
            entries.emplace_back();
            field = nullptr;
        }
        if (line.starts_with("#,")) {
            entries.back().is_fuzzy = line.find("fuzzy") != line.npos;
            continue;
        }
        const std::size_t quote = std::min(line.find('"'), line.size());
        if (quote > 0) field = field_of(entries.back(), boost::trim_copy(line.substr(0, quote)));
        const auto part = unquoted(std::string_view{line}.substr(quote));
        if (field == nullptr || !part) return refuse("line {number}: not PO", {{"number", number}});
        *field += *part;
    }
    std::erase_if(entries, [](const PoEntry& entry) { return entry.translations.empty(); });
    return entries;
}

Result<Catalogue> read_catalogue(std::string_view text) {
    auto entries = read_po(text);
    if (!entries) return tl::unexpected{entries.error()};
    const bool has_header = !entries->empty() && entries->front().english.empty();
    const std::string header = has_header ? entries->front().translations.front() : "";
    auto rule = plural_rule(after_label(header, "plural="));
    if (!rule) return refuse("the header has no sound Plural-Forms");

    Catalogue catalogue{std::string{after_label(header, "Language: ")}, {}, *std::move(rule)};
    for (auto& [context, english, plural, translations, is_fuzzy] : *entries) {
        if (is_fuzzy || english.empty() || std::ranges::count(translations, "") > 0) continue;
        catalogue.messages[{std::move(context), std::move(english)}] = std::move(translations);
    }
    return catalogue;
}

}  // namespace outflank
