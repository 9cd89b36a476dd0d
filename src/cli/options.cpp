#include "cli/options.hpp"

#include "base/words.hpp"
#include "cli/output.hpp"
#include "rules/notation.hpp"

#include <random>

namespace outflank::cli {

namespace {

Result<int> parse_threads(std::string_view text) {
    return parse_number(text, Range<std::int64_t>{.least = 1}).map([](std::int64_t wanted) {
        const int most = most_threads();
        if (wanted <= most) return static_cast<int>(wanted);
        warn(tr("--threads reduced to {count}, the most that can be used here", {{"count", most}}));
        return most;
    });
}

Result<int> parse_hash(std::string_view text) {
    const int memory = usable_megabytes();
    const auto wanted = parse_number(text, Range<std::int64_t>{.least = 1});
    if (!wanted) return tl::unexpected{wanted.error()};
    if (*wanted > memory) return refuse("only {size} MB can be used here", {{"size", memory}});
    return static_cast<int>(*wanted);
}

Result<std::chrono::milliseconds> parse_milliseconds(std::string_view text) {
    return parse_number(text, Range<int>{.least = 1}).map([](int count) {
        return std::chrono::milliseconds{count};
    });
}

Result<Shard> parse_shard(std::string_view text) {
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        const auto number = parse_number(text.substr(0, slash), Range<std::uint64_t>{.least = 1});
        const auto count = parse_number(text.substr(slash + 1), Range<std::uint64_t>{.least = 1});
        if (number && count && *number <= *count) return Shard{*number, *count};
    }
    return refuse("expected K/N with K from 1 to N, such as 2/8");
}

}  // namespace

std::uint64_t Common::seed_or_random() const {
    return seed ? *seed : std::random_device{}();
}

engine::Options Common::engine_options() const {
    engine::Options options{.threads = threads};
    if (hash_megabytes) options.hash_megabytes = *hash_megabytes;
    return options;
}

void add_common_options(Parameters& parameters, Common& common) {
    parameters.flag("--json", common.json, tr("Print one JSON object a line"));
    parameters.parsed("--threads N", common.threads, parse_threads,
                      tr("Threads to work with (default: all cores)"));
    parameters.parsed("--hash MB", common.hash_megabytes, parse_hash,
                      tr("Memory for all the searches together"));
    // run_program has acted on it already, since even the help depends on it.
    parameters.text("--lang LANGUAGE", common.language,
                    tr("The language to speak, such as en (default: the locale's)"));
    parameters.number("--seed N", common.seed, {}, tr("Make the same random choices each time"));
}

void add_rule_options(Parameters& parameters, Variant& variant) {
    parameters
        .parsed("--rules RULES", variant.rules, parse_rules, tr("The rules (default othello)"))
        .one_of({"othello", "reversi", "anti"});
    parameters.parsed("--first COLOUR", variant.first, parse_colour, tr("Who moves first"))
        .one_of({"black", "white"});
    parameters.number("--handicap N", variant.handicap, {0, max_handicap},
                      tr("Give Black N corners; White then moves first"));
}

void add_limit_options(Parameters& parameters, engine::Limits& limits) {
    parameters.number("--depth D", limits.depth, {.least = 1}, tr("Look at most D moves ahead"));
    parameters.parsed("--time MS", limits.time, parse_milliseconds,
                      tr("Search for at most MS milliseconds"));
    parameters.number("--nodes N", limits.nodes, {.least = 1},
                      tr("Search about N positions at most"));
}

void add_shard_option(Parameters& parameters, std::optional<Shard>& shard) {
    parameters.parsed("--shard K/N", shard, parse_shard,
                      tr("Do only the Kth of N shares of the work"));
}

}  // namespace outflank::cli
