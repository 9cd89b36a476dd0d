#include "base/pool.hpp"

#include "base/words.hpp"

#include <algorithm>
#include <utility>

namespace outflank {

Pool::Pool(int size, int spares) : first_spare_{size - spares}, idle_(size, true) {
    for (int member = 0; member < size; ++member) threads_.emplace_back(&Pool::work, this, member);
}

Pool::~Pool() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Pool::add(Job job, bool is_lengthy) {
    {
        const std::lock_guard lock{mutex_};
        (is_lengthy ? lengthy_ : quick_)
            .emplace_back([job = std::move(job), language = Speaking::now()](int member) {
                const Speaking speaking{language};
                job(member);
            });
    }
    changed_.notify_all();
}

bool Pool::is_first_idle(int member) const {
    return std::find(idle_.begin(), idle_.end(), true) - idle_.begin() == member;
}

std::deque<Pool::Job>* Pool::queue_for(int member) {
    if (!quick_.empty()) return &quick_;
    return lengthy_.empty() || member >= first_spare_ ? nullptr : &lengthy_;
}

void Pool::work(int member) {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock,
                      [&] { return closing_ || (queue_for(member) && is_first_idle(member)); });
        std::deque<Job>* const jobs = queue_for(member);
        if (jobs == nullptr) return;
        Job job = std::move(jobs->front());
        jobs->pop_front();
        idle_[member] = false;
        lock.unlock();
        changed_.notify_all();
        std::exchange(job, nullptr)(member);
        lock.lock();
        idle_[member] = true;
    }
}

}  // namespace outflank
