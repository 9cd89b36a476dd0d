// One-thread engines that work through numbered items side by side. Each item meets a fresh table,
// so its result does not depend on how many engines there are.
#pragma once

#include "base/ordered_pool.hpp"
#include "engine/engine.hpp"

#include <functional>
#include <vector>

namespace outflank::lab {

// How many items of how many are done.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

class EnginePool {
public:
    // The threads and the memory of `options` are shared out.
    explicit EnginePool(engine::Options options) {
        const int count = std::exchange(options.threads, 1);
        options.hash_megabytes = std::max<std::size_t>(options.hash_megabytes / count, 1);
        for (int n = 0; n < count; ++n) engines_.emplace_back(options);
    }

    // work(engine, index) for each index below `count`, in the order of the indices.
    template <typename Work>
    auto map(std::size_t count, const Work& work) {
        std::vector<std::invoke_result_t<Work, engine::Engine&, std::size_t>> results(count);
        OrderedPool pool{static_cast<int>(engines_.size())};
        for (std::size_t index = 0; index < count; ++index) {
            pool.submit([&, index](int worker) -> OrderedPool::Delivery {
                engines_[worker].forget();
                results[index] = work(engines_[worker], index);
                return [] {};
            });
        }
        pool.finish();
        return results;
    }

private:
    std::vector<engine::Engine> engines_;
};

}  // namespace outflank::lab
