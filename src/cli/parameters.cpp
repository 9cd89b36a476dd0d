#include "cli/parameters.hpp"

#include "base/integers.hpp"
#include "base/words.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>

namespace outflank::cli {

namespace {

template <typename Number>
std::string expectation(Range<Number> range) {
    constexpr Range<Number> any;
    constexpr bool is_whole = std::integral<Number>;
    const std::string least = fmt::format("{}", range.least);
    if (range.most != any.most) {
        return tr(is_whole ? phrase("expected a whole number from {least} to {most}")
                           : phrase("expected a number from {least} to {most}"),
                  {{"least", least}, {"most", fmt::format("{}", range.most)}});
    }
    if (range.least == any.least)
        return is_whole ? tr("expected a whole number") : tr("expected a number");
    return tr(is_whole ? phrase("expected a whole number that is at least {least}")
                       : phrase("expected a number that is at least {least}"),
              {{"least", least}});
}

std::optional<double> parse_real(std::string_view text) {
    double value = 0;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc{} && stop == text.end() ? std::optional{value} : std::nullopt;
}

template <typename Number>
Result<Number> if_within(std::optional<Number> value, Range<Number> range) {
    if (value && *value >= range.least && *value <= range.most) return *value;
    return refuse(expectation(range));
}

}  // namespace

Result<std::int64_t> parse_number(std::string_view text, Range<std::int64_t> range) {
    return if_within(parse_integer<std::int64_t>(text), range);
}

Result<std::uint64_t> parse_number(std::string_view text, Range<std::uint64_t> range) {
    return if_within(parse_integer<std::uint64_t>(text), range);
}

Result<double> parse_number(std::string_view text, Range<double> range) {
    return if_within(parse_real(text), range);
}

Result<int> parse_number(std::string_view text, Range<int> range) {
    return if_within(parse_integer<int>(text), range);
}

Parameter& Parameter::required() {
    is_required = true;
    return *this;
}

Parameter& Parameter::input() {
    is_input = true;
    return *this;
}

Parameter& Parameter::one_of(std::vector<std::string> values) {
    choices = std::move(values);
    help = tr("{help}: {choices}", {{"help", help}, {"choices", either_of(choices)}});
    store = [allowed = choices, next = std::move(store)](std::string_view value) -> Result<void> {
        if (std::ranges::find(allowed, value) != allowed.end()) return next(value);
        return refuse("expected {choices}", {{"choices", either_of(allowed)}});
    };
    return *this;
}

Parameter& Parameters::flag(std::string_view usage, bool& target, std::string help) {
    return add(usage, std::move(help), [&target](std::string_view) {
        target = true;
        return Result<void>{};
    });
}

Parameter& Parameters::texts(std::string_view usage, std::vector<std::string>& target,
                             std::string help) {
    Parameter& parameter = add(usage, std::move(help), [&target](std::string_view value) {
        target.emplace_back(value);
        return Result<void>{};
    });
    parameter.is_repeated = true;
    return parameter;
}

Parameter& Parameters::add(std::string_view usage, std::string help,
                           std::function<Result<void>(std::string_view)> store) {
    const std::size_t space = std::min(usage.find(' '), usage.size());
    return parameters_.emplace_back(
        Parameter{.name = std::string{usage.substr(0, space)},
                  .value_name = std::string{usage.substr(std::min(space + 1, usage.size()))},
                  .help = std::move(help),
                  .store = std::move(store)});
}

}  // namespace outflank::cli
