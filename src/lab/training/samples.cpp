#include "lab/training/samples.hpp"

#include <cmath>

namespace outflank::lab {

std::vector<Sample> label_game(const PlayedGame& game, double foresight) {
    const std::vector<Position> positions = positions_of(game);
    std::vector<Sample> samples;
    samples.reserve(game.plies.size());
    double later_label = 0;
    for (std::size_t n = game.plies.size(); n-- > 0;) {
        const Ply& ply = game.plies[n];
        if (ply.kind == Ply::Kind::unscored) continue;
        double label = ply.score;
        if (ply.kind == Ply::Kind::best && n + 1 < game.plies.size()) {
            const bool same_side = positions[n + 1].to_move() == positions[n].to_move();
            label = std::lerp(label, same_side ? later_label : -later_label, foresight);
        }
        later_label = label;
        samples.push_back({positions[n].mover().bits(), positions[n].opponent().bits(),
                           static_cast<std::int16_t>(std::lround(label))});
    }
    return samples;
}

Result<Samples> read_samples(std::span<const std::string> files, engine::Goal goal,
                             double foresight) {
    constexpr std::uint64_t one_game_in = 100;
    Samples samples;
    for (const std::string& file : files) {
        std::uint64_t number = 0;
        const auto read = read_game_log(file, goal, [&](const PlayedGame& game) {
            auto& set = ++number % one_game_in == 0 ? samples.held_out : samples.training;
            for (const Sample& sample : label_game(game, foresight)) {
                // Searches hardly ever stop this near the end, so a quarter of these will do.
                if (sample.board().empties().count() > 6 || sample.board().hash() >> 62 == 0) {
                    set.push_back(sample);
                }
            }
        });
        if (!read) return tl::unexpected{read.error()};
    }
    if (samples.held_out.empty()) return refuse("at least 100 games are needed in one file");
    return samples;
}

}  // namespace outflank::lab
