// A digest as JSON. It is stored in this form, so a field can be added but never changed.
#pragma once

#include "school/progress/day_wire.hpp"
#include "school/trainer/digest.hpp"
#include "wire/board.hpp"

namespace outflank {

template <>
struct Wire<school::Digest> {
    struct Stored {
        school::Day reviewed{};
        bool counts = false;
        double loss = 0;
        std::optional<int> accuracy;
        std::optional<int> opening;
        std::optional<int> middle_game;
        std::optional<int> ending;
        std::vector<school::Slip> lapses;
        std::vector<school::Slip> key_moments;
        std::optional<school::Slip> lost_win;
    };
    static school::Digest read(const JsonReader& in);
    static void write(JsonWriter out, const school::Digest& digest);
    static std::string typescript(TypeScript& types);
};

OUTFLANK_RECORD_AS(school::Slip, "Slip", number, position, played, loss, idea)

}  // namespace outflank
