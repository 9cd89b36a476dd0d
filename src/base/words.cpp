#include "base/words.hpp"

#include <algorithm>
#include <utility>

namespace outflank {

namespace {

thread_local const Catalogue* spoken = nullptr;

const std::vector<std::string>* forms_of(std::string_view context, std::string_view english) {
    if (spoken == nullptr) return nullptr;
    const auto found = spoken->messages.find({std::string{context}, std::string{english}});
    return found == spoken->messages.end() ? nullptr : &found->second;
}

}  // namespace

std::string filled(std::string_view pattern, std::span<const Gap> gaps) {
    std::string text;
    for (auto open = pattern.find('{'); open != pattern.npos; open = pattern.find('{')) {
        const auto close = pattern.find('}', open);
        if (close == pattern.npos) break;
        const auto gap =
            std::ranges::find(gaps, pattern.substr(open + 1, close - open - 1), &Gap::name);
        text += pattern.substr(0, open);
        text += gap == gaps.end() ? "{" : gap->text;
        pattern.remove_prefix((gap == gaps.end() ? open : close) + 1);
    }
    return text += pattern;
}

Speaking::Speaking(const Catalogue* catalogue) : before_{std::exchange(spoken, catalogue)} {}

Speaking::~Speaking() {
    spoken = before_;
}

const Catalogue* Speaking::now() {
    return spoken;
}

std::string_view translated(std::string_view context, std::string_view english) {
    const auto* forms = forms_of(context, english);
    return forms != nullptr ? forms->front() : english;
}

std::string_view translated(std::string_view context, std::string_view one, std::string_view other,
                            std::uint64_t count) {
    const auto* forms = forms_of(context, one);
    if (forms == nullptr) return count == 1 ? one : other;
    return (*forms)[std::min(spoken->plural_form(count), forms->size() - 1)];
}

std::string tr(std::string_view english, Gaps gaps) {
    return tr_in("", english, gaps);
}

std::string tr_in(std::string_view context, std::string_view english, Gaps gaps) {
    return filled(translated(context, english), {gaps.begin(), gaps.size()});
}

std::string tr_count(std::string_view one, std::string_view other, std::int64_t count, Gaps gaps) {
    std::vector<Gap> all{gaps};
    all.emplace_back("count", count);
    return filled(translated("", one, other, count < 0 ? -count : count), all);
}

std::string either_of(std::span<const std::string> items) {
    std::string list;
    for (const std::string& item : items) {
        if (&item == &items.front()) {
            list = item;
        } else if (&item == &items.back()) {
            list = tr("{list} or {last}", {{"list", list}, {"last", item}});
        } else {
            list = tr("{list}, {next}", {{"list", list}, {"next", item}});
        }
    }
    return list;
}

std::string in_a_row(std::span<const std::string> sentences) {
    std::string text;
    for (const std::string& next : sentences) {
        if (next.empty()) continue;
        // TRANSLATORS: Two whole sentences, with whatever stands between sentences.
        text = text.empty() ? next : tr("{sentence} {next}", {{"sentence", text}, {"next", next}});
    }
    return text;
}

}  // namespace outflank
