#include "library/progress_store.hpp"

#include <algorithm>

namespace outflank::library {
namespace {

using engine::LevelResult;

std::optional<LevelResult> level_result(const Entry& entry) {
    const auto result = entry.record.result();
    const Game& game = entry.record.game;
    const bool fair = game.rules() == Rules::othello && game.start().occupied() == centre;
    if (!entry.play || entry.play->helped || !result || !fair) return std::nullopt;
    const Play& play = *entry.play;
    // A balanced start deals eight moves. After more, the game may be no contest.
    constexpr int most_dealt_moves = 8;
    if (entry.record.dealt_moves > most_dealt_moves) return std::nullopt;
    if (play.black_level.has_value() == play.white_level.has_value()) return std::nullopt;

    const int level = play.black_level ? *play.black_level : *play.white_level;
    const Colour person = play.black_level ? Colour::white : Colour::black;
    using enum LevelResult::Outcome;
    return LevelResult{level, !result->winner ? drew : result->winner == person ? won : lost};
}

const engine::Level* level_reached(std::span<const LevelResult> results) {
    const engine::Level* highest = nullptr;
    for (const engine::Level& level : engine::ladder()) {
        const auto beats_it = [&](const LevelResult& result) {
            return result.level == level.number && result.outcome == LevelResult::Outcome::won;
        };
        if (std::ranges::any_of(results, beats_it)) highest = &level;
    }
    return highest;
}

std::int64_t stamp_of(const school::Progress& progress, const std::string& name) {
    const auto found = progress.changed.find(name);
    return found == progress.changed.end() ? 0 : found->second;
}

}  // namespace

Result<school::Progress> progress_in(const Documents& documents) {
    school::ProgressTexts texts;
    for (const auto& [name, document] : documents) {
        if (!name.starts_with(school::progress_name)) continue;
        if (document.version > Document{}.version)
            return refuse("the saved progress is from a later release of Outflank");
        texts[name] = document.text;
    }
    return school::read_progress(texts);
}

Documents documents_of(const school::Progress& progress, const school::CardIsStored& is_stored) {
    Documents documents;
    for (auto& [name, text] : school::write_progress(progress, is_stored))
        documents[name].text = std::move(text);
    return documents;
}

Result<school::Progress> load_progress(const Library& library) {
    return library.documents(school::progress_name).and_then(progress_in);
}

Result<school::Progress> update_progress(Library& library,
                                         const std::function<void(school::Progress&)>& change) {
    school::Progress changed;
    const auto rewrite = [&](const Documents& stored) -> Result<Documents> {
        using namespace std::chrono;
        const auto before = progress_in(stored);
        if (!before) return tl::unexpected{before.error()};
        changed = *before;
        change(changed);
        changed.stamp_changes(*before,
                              floor<milliseconds>(system_clock::now()).time_since_epoch().count());
        const auto is_stored = [&](const std::string& document, const std::string& stamp) {
            return stored.contains(document) &&
                   stamp_of(*before, stamp) == stamp_of(changed, stamp);
        };
        Documents documents = documents_of(changed, is_stored);
        // What could not be read again would take all the rest with it.
        if (const auto read = progress_in(documents); !read) return tl::unexpected{read.error()};
        Documents set_aside;
        for (const auto& [name, document] : documents) {
            const auto old = stored.find(name);
            if (old != stored.end() && school::is_damaged_card(name, old->second.text))
                set_aside[damaged_name(name)] = old->second;
        }
        documents.merge(set_aside);
        return documents;
    };
    return library.update_documents(school::progress_name, rewrite).map([&] {
        return std::move(changed);
    });
}

Result<std::vector<LevelResult>> level_results(const Library& library) {
    // Not by id, since a restored game gets a new one.
    std::multimap<std::int64_t, LevelResult> by_time;
    const auto collect = [&](const Entry& entry) {
        if (const auto result = level_result(entry)) by_time.emplace(entry.play->updated, *result);
        return true;
    };
    return library.find({.origin = Origin::played})
        .and_then([&](const std::vector<GameId>& ids) { return library.visit(ids, collect); })
        .map([&] {
            std::vector<LevelResult> results;
            results.reserve(by_time.size());
            for (const auto& [time, result] : by_time) results.push_back(result);
            return results;
        });
}

Result<ProgressReport> progress_report(const Library& library, school::Day today) {
    return own_games(library).and_then(
        [&](const auto& games) { return progress_report(library, today, games); });
}

Result<ProgressReport> progress_report(const Library& library, school::Day today,
                                       std::span<const OwnGame> games) {
    const auto results = level_results(library);
    if (!results) return refuse(results.error().message);
    return load_progress(library).map([&](school::Progress progress) {
        include_reviews(progress, games);
        school::Trend trend = school::trend_of(progress.games);
        const std::size_t due = progress.practice.due(today).size();
        return ProgressReport{std::move(progress), std::move(trend), level_reached(*results), due};
    });
}

}  // namespace outflank::library
