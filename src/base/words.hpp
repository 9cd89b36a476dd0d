// Words for people. The source holds them in English, as whole sentences with named gaps:
//
//     tr("{move} is not a square", {{"move", typed}})
//     tr_count("Added {count} game.", "Added {count} games.", added)
//
// Each is looked up in the catalogue of the language being spoken, and stays English if it is not
// there. `scripts/words` gathers them for translators, so their text must be a literal.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {

// Another type fills a gap if it has an `in_words` of its own.
inline std::string in_words(std::string_view text) {
    return std::string{text};
}

std::string in_words(std::integral auto number) {
    return std::to_string(number);
}

struct Gap {
    Gap(std::string_view gap_name, const auto& value) : name{gap_name}, text{in_words(value)} {}

    std::string_view name;
    std::string text;
};

using Gaps = std::initializer_list<Gap>;

// What fills a gap is never searched for gaps itself. Braces that name none stay as they are.
std::string filled(std::string_view pattern, std::span<const Gap> gaps);

struct Catalogue {
    std::string language;
    // By context and English. A message that counts something has one text for each plural form.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> messages;
    std::function<std::size_t(std::uint64_t count)> plural_form;
};

// Sets this thread's language for as long as it lives. A pool's job speaks as its sender did.
class Speaking {
public:
    // Null is English.
    explicit Speaking(const Catalogue* catalogue);
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking();

    static const Catalogue* now();

private:
    const Catalogue* before_;
};

// The patterns, with their gaps still open. A context tells apart messages whose English is equal.
std::string_view translated(std::string_view context, std::string_view english);
std::string_view translated(std::string_view context, std::string_view one, std::string_view other,
                            std::uint64_t count);

std::string tr(std::string_view english, Gaps gaps = {});
std::string tr_in(std::string_view context, std::string_view english, Gaps gaps = {});
// The gap {count} is filled too.
std::string tr_count(std::string_view one, std::string_view other, std::int64_t count,
                     Gaps gaps = {});

// Marks the text in a table, which goes through `tr` where it is shown.
constexpr std::string_view phrase(std::string_view english) {
    return english;
}

// "a, b or c", of names or values.
std::string either_of(std::span<const std::string> items);

// Whole sentences, one after another. Empty ones are left out.
std::string in_a_row(std::span<const std::string> sentences);
inline std::string in_a_row(std::initializer_list<std::string> sentences) {
    return in_a_row(std::span{sentences.begin(), sentences.size()});
}

}  // namespace outflank
