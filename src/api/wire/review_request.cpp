#include "api/wire/review_request.hpp"

#include "coach/review/page.hpp"
#include "school/progress/reviewed_game.hpp"

namespace outflank::api {

coach::ReviewOptions ReviewRequest::options(const Searcher& searcher) const {
    return {.effort = deeper == true ? searcher.effort().deeper() : searcher.effort(),
            .player = player,
            .dealt_moves = dealt_moves ? int{*dealt_moves} : 0,
            .threads = searcher.threads()};
}

ReviewView ReviewRequest::view_of(const coach::Review& review) const {
    ReviewView view{review};
    // Games compare only if they are judged alike.
    if (player && deeper != true) {
        if (const auto share = school::share_of(review, *player, ended_early == true, {}))
            view.for_progress = {share->game, share->loss, share->mistakes};
    }
    if (black_name || white_name)
        view.html = coach::review_page(review, black_name.value_or(""), white_name.value_or(""));
    return view;
}

}  // namespace outflank::api
