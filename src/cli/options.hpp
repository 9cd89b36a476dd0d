// The options that mean the same in every command that has them.
#pragma once

#include "base/machine.hpp"
#include "cli/parameters.hpp"
#include "engine/engine.hpp"
#include "rules/variant.hpp"

namespace outflank::cli {

// What every command accepts, before or after its name.
struct Common {
    bool json = false;
    int threads = usable_cores();
    // For the whole program: engines that work side by side share it out.
    std::optional<int> hash_megabytes;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> language;

    std::uint64_t seed_or_random() const;
    // For one engine that has all the threads and all the memory.
    engine::Options engine_options() const;
};

void add_common_options(Parameters& parameters, Common& common);

// --rules, --first and --handicap. The command still has to check start_position(variant).
void add_rule_options(Parameters& parameters, Variant& variant);

// --depth, --time and --nodes.
void add_limit_options(Parameters& parameters, engine::Limits& limits);

// The Kth of N shares of some numbered work: items K, K + N, K + 2N and so on, all counted from 1.
struct Shard {
    std::uint64_t number = 1;
    std::uint64_t count = 1;

    bool holds(std::uint64_t item) const { return (item - 1) % count == number - 1; }
};

void add_shard_option(Parameters& parameters, std::optional<Shard>& shard);

}  // namespace outflank::cli
