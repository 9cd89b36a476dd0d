#include "passages.hpp"

namespace claims {

namespace {

// Nothing, if the sentence is true.
std::optional<std::string> objection(const Meaning& meaning, const ClaimRecord& claim,
                                     const Values& said, const Setting& setting, Tally& tally) {
    try {
        if (!meaning.holds({setting, {setting.board, claim.after}, claim.side, said}))
            return claim.id + " is not so";
    } catch (const BeyondReach&) {
        ++tally.beyond_reach;
    } catch (const std::exception& error) {
        return claim.id + ": " + error.what();
    }
    return std::nullopt;
}

bool says_the_same(const Values& said, const ClaimRecord& claim) {
    return std::ranges::all_of(said, [&](const auto& gap) {
        const auto argument = claim.arguments.find(gap.first);
        // A cause is given as the move alone, and its meaning reads the words.
        return argument != claim.arguments.end() &&
               (gap.first == "cause" || argument->second == gap.second);
    });
}

struct Sentence {
    std::string_view id;
    std::string_view rest;
    std::optional<std::string> fault = "an unknown sentence";
};

// A true reading of the first sentence, if there is one.
Sentence first_sentence(std::string_view text, const Meanings& meanings, std::string_view sides,
                        const Setting& setting, Tally& tally) {
    Sentence sentence;
    for (const Meaning& meaning : meanings) {
        for (const char side : sides) {
            const auto reading = read(text, meaning.pattern, {side, setting.listener});
            // Any text at all would fit a bare cause.
            if (!reading || reading->said.contains("cause")) continue;
            const ClaimRecord claim{std::string{meaning.id}, side};
            sentence = {meaning.id, reading->rest,
                        objection(meaning, claim, reading->said, setting, tally)};
            if (!sentence.fault) return sentence;
        }
    }
    return sentence;
}

}  // namespace

void check_passage(const Passage& passage, Setting setting, Tally& tally) {
    setting.line = passage.line;
    const auto refute = [&](const std::string& why) {
        tally.refute(setting.board, passage.text, why);
    };
    std::string_view text = passage.text;
    for (const ClaimRecord& claim : passage.claims) {
        const Meaning* meaning = meaning_of(claim.id);
        const auto reading = meaning == nullptr
                                 ? std::nullopt
                                 : read(text, meaning->pattern, {claim.side, setting.listener});
        if (!reading || !says_the_same(reading->said, claim)) {
            refute("the words are not those of " + claim.id);
            return;
        }
        ++tally.seen[claim.id];
        if (const auto why = objection(*meaning, claim, reading->said, setting, tally))
            refute(*why);
        text = reading->rest;
    }
    if (!text.empty() || passage.claims.empty()) refute("a sentence has no claim");
    try {
        const Playout shown{setting.board, passage.line};
    } catch (const std::exception& error) {
        refute(std::string{"in its line, "} + error.what());
    }
}

std::vector<std::string_view> check_text(const std::string& text, const Meanings& meanings,
                                         std::string_view sides, const Setting& setting,
                                         Tally& tally) {
    std::vector<std::string_view> ids;
    for (std::string_view rest = text; !rest.empty();) {
        const Sentence sentence = first_sentence(rest, meanings, sides, setting, tally);
        if (sentence.fault) tally.refute(setting.board, text, *sentence.fault);
        if (!sentence.id.empty()) ++tally.seen[std::string{ids.emplace_back(sentence.id)}];
        rest = sentence.rest;
    }
    return ids;
}

}  // namespace claims
