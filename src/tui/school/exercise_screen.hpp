// An exercise in the terminal: a view of school::Attempt. Each kind's screen only says which
// exercise comes next.
#pragma once

#include "library/progress_store.hpp"
#include "school/attempt.hpp"
#include "tui/screen.hpp"

namespace outflank::tui {

class ExerciseScreen : public Screen {
public:
    View view() final;
    std::vector<Action> actions() final;
    void choose(Square square) final;

protected:
    explicit ExerciseScreen(library::Library library, coach::Effort effort = {})
        : library_{std::move(library)}, effort_{std::move(effort)} {}

    // When the player has left an exercise, solved or not.
    virtual void next() = 0;
    virtual void solved() {}
    virtual void came_to(school::Outcome /*outcome*/) {}
    virtual std::vector<Action> own_actions() { return {}; }
    virtual std::vector<Paragraph> details() { return {}; }

    void set(std::string title, const school::Subject& subject);
    // Where choosing the next exercise takes a search. What the job returns sets it.
    void prepare(std::function<Then(const std::atomic<bool>& stop)> job);
    void retitle(std::string title) { title_ = std::move(title); }
    // Closes, and leaves these words in sight.
    void finish(std::string words);

    // A library that fails is reported, and the exercises go on without it.
    const school::Progress& progress() const { return progress_; }
    const library::Library& stored() const { return library_; }
    void load_progress();
    void save(const std::function<void(school::Progress&)>& change);

private:
    void leave() final;
    void act(const school::Act& act);
    void take(const school::Response& response);
    void tell(const school::Feedback& feedback, const std::string& news);
    void play_out(std::vector<Move> line, Then afterwards);
    void show_attempt();
    bool is_in(school::Phase phase) const { return !is_waiting_ && attempt_.phase == phase; }

    library::Library library_;
    school::Progress progress_;
    coach::Effort effort_;

    std::string title_;
    std::unique_ptr<const school::Exercise> exercise_;
    school::Scene scene_;
    school::Attempt attempt_;
    BoardView board_;
    // A try is being judged, or played out.
    bool is_waiting_ = false;
    // Until then, the player is told how to choose one.
    bool has_chosen_a_square_ = false;
    std::string last_words_;
};

}  // namespace outflank::tui
