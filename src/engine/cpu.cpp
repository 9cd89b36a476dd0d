#include "engine/cpu.hpp"

#include "engine/dispatch.hpp"

#include <cstdlib>

namespace outflank::engine {

namespace {

struct Build {
    Cpu cpu;
    bool runs_here;
    std::unique_ptr<Worker> (*make_worker)(Team&);
};

template <Cpu cpu>
Build build(bool runs_here = true) {
    return {cpu, runs_here, make_worker_for<cpu>};
}

// Slowest first. The features asked for are those that kernels/target.hpp turns on.
std::vector<Build> builds() {
#if defined(__x86_64__)
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    const bool avx512 =
        avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vnni") &&
        __builtin_cpu_supports("avx512vpopcntdq");
    return {build<Cpu::baseline>(), build<Cpu::avx2>(avx2), build<Cpu::avx512>(avx512)};
#elif defined(__aarch64__)
    return {build<Cpu::baseline>(), build<Cpu::neon>()};
#elif defined(__EMSCRIPTEN__)
    return {build<Cpu::wasm_simd>()};
#else
    return {build<Cpu::baseline>()};
#endif
}

}  // namespace

std::string_view name_of(Cpu cpu) {
    constexpr std::array<std::string_view, 5> names{"baseline", "avx2", "avx512", "neon",
                                                    "wasm-simd"};
    return names[static_cast<std::size_t>(cpu)];
}

std::vector<Cpu> supported_cpus() {
    std::vector<Cpu> cpus;
    for (const Build& build : builds()) {
        if (build.runs_here) cpus.push_back(build.cpu);
    }
    return cpus;
}

Result<Cpu> requested_cpu() {
    const std::vector<Cpu> cpus = supported_cpus();
    const char* request = std::getenv("OUTFLANK_CPU");
    if (request == nullptr || *request == '\0') return cpus.back();
    std::string choices;
    for (const Cpu cpu : cpus) {
        if (name_of(cpu) == request) return cpu;
        choices += (choices.empty() ? "" : ", ") + std::string{name_of(cpu)};
    }
    return refuse("OUTFLANK_CPU names a level that this CPU lacks; it has {levels}",
                  {{"levels", choices}});
}

Cpu cpu_in_use() {
    static const Cpu cpu = requested_cpu().value_or(supported_cpus().back());
    return cpu;
}

std::unique_ptr<Worker> make_worker(Cpu cpu, Team& team) {
    for (const Build& build : builds()) {
        if (build.cpu == cpu && build.runs_here) return build.make_worker(team);
    }
    throw std::logic_error{"this machine cannot run " + std::string{name_of(cpu)}};
}

}  // namespace outflank::engine
