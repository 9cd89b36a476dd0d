// The repertoire's drill, the ending drills and the timed run: which exercise follows which.
#pragma once

#include "school/trainer/exercises.hpp"
#include "school/trainer/routine.hpp"
#include "tui/school/exercise_screen.hpp"

namespace outflank::tui {

class RepertoireScreen final : public ExerciseScreen {
public:
    RepertoireScreen(library::Library library, Colour colour, bool any, std::uint64_t seed)
        : ExerciseScreen{std::move(library)}, colour_{colour}, any_{any}, random_{seed} {}

private:
    void enter() override;
    void next() override;

    Colour colour_;
    bool any_;
    Random random_;
};

class EndingScreen final : public ExerciseScreen {
public:
    EndingScreen(library::Library library, school::EndingDrill drill, int empties,
                 std::uint64_t seed)
        : ExerciseScreen{std::move(library)}, drill_{drill}, empties_{empties}, random_{seed} {}

private:
    void enter() override;
    void next() override;

    school::EndingDrill drill_;
    int empties_;
    Random random_;
    engine::Engine engine_{{.hash_megabytes = 16}};
    std::vector<school::Subject> waiting_;
};

class RunScreen final : public ExerciseScreen {
public:
    RunScreen(library::Library library, std::uint64_t seed)
        : ExerciseScreen{std::move(library)}, run_{seed} {}

private:
    void enter() override;
    void next() override;
    void tick() override;
    std::string standing() const;
    void came_to(school::Outcome outcome) override;
    std::chrono::milliseconds elapsed() const;

    school::TimedRun run_;
    std::chrono::steady_clock::time_point started_;
    bool is_counted_ = false;
};

}  // namespace outflank::tui
