#include "lab/training/rounding.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace outflank::lab {

namespace {

using Matrix = std::vector<std::vector<double>>;

// The score's squared error is e·He, where e holds the channels' errors.
Matrix sensitivity_to(std::span<const std::vector<double>> slopes) {
    const std::size_t size = slopes.front().size();
    Matrix products(size, std::vector<double>(size));
    double trace = 1e-9;
    for (const std::vector<double>& slope : slopes) {
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = 0; j < size; ++j) products[i][j] += slope[i] * slope[j];
            trace += slope[i] * slope[i];
        }
    }
    // Or a channel that hardly mattered in the samples would be moved a long way.
    for (std::size_t i = 0; i < size; ++i) products[i][i] += 0.01 * trace / size;
    return products;
}

}  // namespace

// Cholesky's elimination. Nothing can make up for the channel that is rounded last, so it is the
// one that matters least, and so on backwards.
Rounding::Rounding(std::span<const std::vector<double>> slopes) {
    Matrix rest = sensitivity_to(slopes);
    std::vector<std::size_t> left(rest.size());
    std::iota(left.begin(), left.end(), 0);
    while (!left.empty()) {
        const std::size_t least = std::ranges::min(left, {}, [&](auto n) { return rest[n][n]; });
        std::erase(left, least);
        Step& step = steps_.emplace_back(Step{least, std::vector<double>(rest.size())});
        for (const std::size_t i : left) {
            step.shares[i] = rest[i][least] / rest[least][least];
            for (const std::size_t j : left) rest[i][j] -= step.shares[i] * rest[least][j];
        }
    }
    std::ranges::reverse(steps_);
}

std::vector<double> Rounding::rounded(std::vector<double> row) const {
    std::vector<double> errors(row.size());
    for (const auto& [channel, shares] : steps_) {
        const double owed = std::inner_product(shares.begin(), shares.end(), errors.begin(), 0.0);
        const double whole = std::clamp(std::round(row[channel] - owed), -127.0, 127.0);
        errors[channel] = whole - row[channel];
        row[channel] = whole;
    }
    return row;
}

}  // namespace outflank::lab
