// What solve, analyse, explain and review share: each game or position of INPUT is worked on, with
// all the cores, and the results are printed in the order of the input.
#pragma once

#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/progress_bar.hpp"
#include "formats/record.hpp"

namespace outflank::cli {

struct BatchItem {
    formats::Record record;
    // Its place in the whole input, from 1. As the JSON key "game", it lets shards be merged.
    std::size_t number;
    // The input holds nothing else.
    bool alone;
};

struct BatchWork {
    // For the progress bar, such as "Solving".
    std::string label;
    // Returns the lines to print. It runs on any thread, with an engine that is as good as new.
    std::function<Result<std::string>(const BatchItem&, engine::Engine&, ProgressBar&)> run;
    // Whether an item is long enough to be worth every thread. Without this, and always under
    // --shard, each item has one thread and a table whose size does not depend on the machine, so
    // that its result repeats.
    std::function<bool(const BatchItem&)> wants_every_thread;
};

class Batch {
public:
    // INPUT, --shard and the rule options.
    void describe(Parameters& parameters);

    bool is_sharded() const { return shard_.has_value(); }

    // A bad record is reported in its turn, and the others are still done.
    Status run(const Common& common, const BatchWork& work) const;

private:
    Input input_;
    std::optional<Shard> shard_;
};

}  // namespace outflank::cli
