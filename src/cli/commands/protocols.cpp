#include "base/words.hpp"
#include "cli/command.hpp"
#include "engine/evaluation/weights_file.hpp"
#include "protocols/gtp.hpp"
#include "protocols/nboard.hpp"

#include <iostream>

namespace outflank::cli {

namespace {

template <void (*serve)(std::istream&, std::ostream&, const protocols::Settings&)>
class Protocol final : public Command {
    void describe(Parameters& parameters) override {
        parameters.parsed("--level N", settings_.level, engine::parse_level,
                          tr("Play as this level (default: full strength)"));
        add_limit_options(parameters, settings_.limits);
        parameters.flag("--no-book", no_book_, tr("Search the opening too"));
        parameters.flag("--ponder", settings_.ponder, tr("Think on the opponent's time"));
        parameters.text("--weights FILE", weights_,
                        tr("Evaluate with weights from outflank-lab train"));
        add_rule_options(parameters, settings_.variant);
    }

    Status run(const Common& common) override {
        const engine::Limits& limits = settings_.limits;
        if (settings_.level && (limits.depth || limits.time || limits.nodes || no_book_)) {
            return bad_usage({tr("a --level has its own limits and book: leave out either it, or "
                                 "--depth, --time, --nodes and --no-book")});
        }
        if (const auto start = start_position(settings_.variant); !start) {
            return bad_usage(start.error());
        }
        // Programs read the replies.
        const Speaking english{nullptr};
        settings_.engine = common.engine_options();
        settings_.use_book = !no_book_;
        settings_.seed = common.seed_or_random();
        if (weights_) {
            const auto weights = engine::load_weights(*weights_);
            if (!weights) return bad_input(weights.error());
            settings_.engine.weights = *weights;
        }
        serve(std::cin, std::cout, settings_);
        return Status::done;
    }

    protocols::Settings settings_;
    bool no_book_ = false;
    std::optional<std::string> weights_;
};

const Registration<Protocol<protocols::serve_gtp>> gtp{
    "gtp", Topic::programs, phrase("Be the engine of a program that speaks GTP, such as Quarry")};
const Registration<Protocol<protocols::serve_nboard>> nboard{"nboard", Topic::programs,
                                                             phrase("Be the engine of NBoard")};

}  // namespace

}  // namespace outflank::cli
