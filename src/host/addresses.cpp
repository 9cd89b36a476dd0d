#include "host/addresses.hpp"

#include "text/ascii.hpp"
#include "text/printable.hpp"

#include <algorithm>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <filesystem>
#include <ifaddrs.h>
#include <net/if.h>

namespace outflank::host {

namespace ip = boost::asio::ip;

Result<std::string> parse_address(std::string_view text) {
    boost::system::error_code error;
    const ip::address address = ip::make_address(std::string{text}, error);
    if (error) {
        return refuse("{text} is not an IP address, such as 0.0.0.0", {{"text", excerpt(text)}});
    }
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        return ip::make_address_v4(ip::v4_mapped, address.to_v6()).to_string();
    }
    return address.to_string();
}

std::string client_address(const std::string& peer, std::string_view forwarded_for,
                           std::span<const std::string> proxies) {
    std::string client = peer;
    if (std::ranges::find(proxies, peer) != proxies.end()) {
        const auto last = forwarded_for.substr(forwarded_for.rfind(',') + 1);
        client = parse_address(trimmed(last)).value_or(peer);
    }
    const ip::address address = ip::make_address(client);
    if (address.is_v4()) return client;
    return ip::make_address_v6(ip::network_v6{address.to_v6(), 64}.network().to_bytes())
        .to_string();
}

std::vector<std::string> page_addresses(const std::string& listening, std::uint16_t port) {
    const ip::address address = ip::make_address(listening);
    std::vector<std::string> names;
    ifaddrs* networks = nullptr;
    if (!address.is_unspecified()) {
        names.push_back(address.is_v6() ? '[' + listening + ']' : listening);
    } else if (getifaddrs(&networks) == 0) {
        int cards = 0;
        for (const ifaddrs* each = networks; each != nullptr; each = each->ifa_next) {
            if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
            if ((each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
            const auto* found = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
            // A phone is on the network of a real card, and not of a VPN or a container's bridge.
            std::error_code ignored;
            const bool is_card = std::filesystem::exists(
                std::string{"/sys/class/net/"} + each->ifa_name + "/device", ignored);
            names.insert(is_card ? names.begin() + cards++ : names.end(),
                         ip::address_v4{ntohl(found->sin_addr.s_addr)}.to_string());
        }
        freeifaddrs(networks);
    }
    if (names.empty()) names.emplace_back("127.0.0.1");
    for (std::string& name : names)
        name.insert(0, "http://").append(':' + std::to_string(port) + '/');
    return names;
}

}  // namespace outflank::host
