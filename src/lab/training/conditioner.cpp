#include "lab/training/conditioner.hpp"

#include <Eigen/Eigenvalues>

namespace outflank::lab {

void Conditioner::observe(const Row& slopes) {
    observed_.push_back(slopes);
}

// With S the channels' scales and U the commonest directions of the scaled slopes, a step is
// S(I - U·damping·U')S times the slope.
void Conditioner::adapt() {
    if (observed_.empty()) return;
    Eigen::Map<Eigen::MatrixXf> products{products_.data(), channels, channels};
    const Eigen::Map<Eigen::MatrixXf> slopes{observed_.front().data(), channels,
                                             std::ssize(observed_)};
    products = 0.8F * products + slopes * slopes.transpose();
    observed_.clear();
    const float usual = products.diagonal().mean();
    if (usual <= 0) return;

    // A channel that has hardly mattered gets only so large a step.
    const Eigen::VectorXf scales = (products.diagonal().array() / usual + 0.03F).rsqrt().sqrt();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> spread{scales.asDiagonal() * products *
                                                                scales.asDiagonal()};
    Eigen::Map<Eigen::VectorXf>{scales_.data(), channels} = scales.cwiseAbs2();
    // The eigenvalues rise.
    int index = channels - static_cast<int>(damped_.size());
    const float undamped = std::max(spread.eigenvalues()[index - 1], 1e-3F * usual);
    for (Row& direction : damped_) {
        const float kept = undamped / std::max(spread.eigenvalues()[index], undamped);
        Eigen::Map<Eigen::VectorXf>{direction.data(), channels} =
            std::sqrt(1 - kept) * scales.cwiseProduct(spread.eigenvectors().col(index));
        ++index;
    }
}

}  // namespace outflank::lab
