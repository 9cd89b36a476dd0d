#include "meaning.hpp"

namespace claims {

const Meaning* meaning_of(std::string_view id) {
    static const auto by_id = [] {
        std::map<std::string_view, Meaning> all;
        for (const Meanings& subject : {summary_meanings(), corner_meanings(), edge_meanings(),
                                        mobility_meanings(), flip_meanings(), ending_meanings(),
                                        play_meanings(), hint_meanings(), review_meanings()}) {
            for (const Meaning& meaning : subject) all.emplace(meaning.id, meaning);
        }
        return all;
    }();
    const auto found = by_id.find(id);
    return found == by_id.end() ? nullptr : &found->second;
}

}  // namespace claims
