// An address for a phone's camera.
#pragma once

#include <string>

namespace outflank::host {

// Lines of half blocks, or nothing if the address is too long. In colour it is black on white,
// whatever the terminal's own are.
std::string qr_code(const std::string& address, bool in_colour);

}  // namespace outflank::host
