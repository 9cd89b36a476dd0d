#include "text/plural_rule.hpp"

#include <array>
#include <charconv>
#include <string>

namespace outflank {

namespace {

using Number = std::uint64_t;

struct Operator {
    std::string_view sign;
    int binding;
    Number (*apply)(Number, Number);
};

// All that the rules in gettext's manual use. A sign stands before any other that starts it.
constexpr auto operators = std::to_array<Operator>({
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"%", 5, [](Number a, Number b) -> Number { return b == 0 ? 0 : a % b; }},
});

class Evaluation {
public:
    Evaluation(std::string_view expression, Number n) : rest_{expression}, n_{n} {}

    std::optional<Number> result() {
        const Number value = choice();
        return is_sound_ && rest_.empty() ? std::optional{value} : std::nullopt;
    }

private:
    bool take(std::string_view sign) {
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    Number choice() {
        const Number condition = operation(1);
        if (!take("?")) return condition;
        const Number if_so = choice();
        is_sound_ &= take(":");
        const Number if_not = choice();
        return condition != 0 ? if_so : if_not;
    }

    Number operation(int least_binding) {
        Number value = operand();
        for (const auto* next = operators.begin(); next != operators.end();) {
            const bool applies = next->binding >= least_binding && take(next->sign);
            if (applies) value = next->apply(value, operation(next->binding + 1));
            next = applies ? operators.begin() : next + 1;
        }
        return value;
    }

    Number operand() {
        if (take("n")) return n_;
        Number value = 0;
        if (take("(")) {
            value = choice();
            is_sound_ &= take(")");
            return value;
        }
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        is_sound_ &= error == std::errc{};
        rest_.remove_prefix(end - rest_.data());
        return value;
    }

    std::string_view rest_;
    Number n_;
    bool is_sound_ = true;
};

}  // namespace

std::optional<PluralRule> plural_rule(std::string_view expression) {
    std::string packed{expression};
    std::erase(packed, ' ');
    if (!Evaluation{packed, 0}.result()) return std::nullopt;
    return [packed](Number n) {
        return static_cast<std::size_t>(Evaluation{packed, n}.result().value_or(0));
    };
}

}  // namespace outflank
