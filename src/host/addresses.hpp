// Whom a connection is counted against, and where others can find us.
#pragma once

#include "base/result.hpp"

#include <span>

namespace outflank::host {

// An IP address in its one spelling. IPv4 that is mapped into IPv6 becomes IPv4.
Result<std::string> parse_address(std::string_view text);

// The peer, or if that is a named proxy, the last entry of X-Forwarded-For: earlier ones are the
// client's own word. One household has a whole /64 of IPv6, so that counts as one address.
std::string client_address(const std::string& peer, std::string_view forwarded_for,
                           std::span<const std::string> proxies);

// For 0.0.0.0 or ::, one for each network that the machine is on, the likeliest first.
std::vector<std::string> page_addresses(const std::string& listening, std::uint16_t port);

}  // namespace outflank::host
