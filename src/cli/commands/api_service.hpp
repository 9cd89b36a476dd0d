// What `api` and `serve` share.
#pragma once

#include "api/service.hpp"
#include "base/words.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "storage/data_folder.hpp"

#include <algorithm>

namespace outflank::cli {

// The API over the player's own library, which can be backed up even if it is damaged. No client
// can ask for more than --threads and --hash give.
inline std::unique_ptr<api::Service> api_service(const Common& common) {
    const int threads = std::min(common.threads, usable_cores());
    if (threads < common.threads) {
        warn(tr("--threads reduced to {count}, one for each core", {{"count", threads}}));
    }
    const int memory =
        std::min(common.hash_megabytes.value_or(usable_megabytes()), usable_megabytes() / 2);
    if (memory < common.hash_megabytes.value_or(0)) {
        warn(tr("--hash reduced to {size}, to leave room for the library and the browser",
                {{"size", memory}}));
    }
    const api::EngineSetup::Size most{threads, api::EngineSetup::share_of(memory)};
    auto service = std::make_unique<api::Service>(storage::unchecked_library, most);
    if (common.hash_megabytes) service->engine_setup().resize(most);
    return service;
}

}  // namespace outflank::cli
