// Two messages with which the page shares a review out among its workers. They are not part of the
// API, since the second trusts the findings that it is handed back.
#pragma once

#include "api/registry.hpp"

namespace outflank::wasm {

// The API's messages, and those two.
const api::Registry& messages();

}  // namespace outflank::wasm
