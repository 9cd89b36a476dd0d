// `outflank host`.
#include "base/words.hpp"
#include "cli/command.hpp"
#include "host/addresses.hpp"
#include "host/qr_code.hpp"
#include "host/server.hpp"
#include "storage/data_folder.hpp"

#include <span>
#include <unistd.h>

namespace outflank::cli {

namespace {

class HostGames final : public Command {
public:
    void describe(Parameters& parameters) override {
        parameters.parsed(
            "--listen ADDRESS", listen_, host::parse_address,
            tr("Where to listen: 0.0.0.0 lets other devices in (default: 127.0.0.1)"));
        parameters.number(
            "--port N", port_, {0, 65535},
            tr("The port, or 0 for any free one (default: {port})", {{"port", port_}}));
        parameters.text("--site FOLDER", site_, tr("The static site (default: the one installed)"));
        parameters.text("--rooms-file FILE", file_,
                        tr("Where games are kept (default: rooms.sqlite in the data folder)"));
        parameters.texts("--proxy ADDRESS", proxies_,
                         tr("A proxy whose X-Forwarded-For is believed"));
        const auto limit = [&](std::string_view usage, int& most, std::string_view help) {
            parameters.number(usage, most, {1, 1'000'000}, tr(help, {{"most", most}}));
        };
        limit("--rooms N", limits_.rooms, phrase("The most rooms in all (default: {most})"));
        limit("--rooms-per-address N", limits_.rooms_per_address,
              phrase("The most rooms from one address (default: {most})"));
        limit("--connections N", limits_.connections,
              phrase("The most connections in all (default: {most})"));
        limit("--connections-per-address N", limits_.connections_per_address,
              phrase("The most connections from one address (default: {most})"));
    }

    Status run(const Common& common) override {
        host::Settings settings{.limits = limits_,
                                .warn = [](const std::string& message) { warn(message); }};
        for (const std::string& proxy : proxies_) {
            const auto address = host::parse_address(proxy);
            if (!address) return bad_usage(address.error());
            settings.proxies.push_back(*address);
        }
        auto site = host::read_site(site_.value_or(host::usual_site_folder()));
        if (!site) return bad_input(site.error());
        auto file = rooms_file().and_then(host::RoomFile::open);
        if (!file) return bad_input(file.error());

        host::Server server{std::move(*site), std::move(*file), std::move(settings)};
        const auto port = server.listen(listen_, static_cast<std::uint16_t>(port_));
        if (!port) return bad_input(port.error());
        const auto addresses = host::page_addresses(listen_, *port);
        if (common.json)
            print(json_object(Named{"address", addresses[0]}, Named{"port", *port}));
        else
            invite(addresses);
        if (const auto flushed = flush_output(); !flushed) return bad_input(flushed.error());
        server.run();
        return Status::done;
    }

private:
    Result<std::filesystem::path> rooms_file() const {
        if (file_) return *file_;
        return storage::data_folder().map([](const std::filesystem::path& folder) {
            // Opening the file says what is wrong, if this fails.
            std::error_code ignored;
            std::filesystem::create_directories(folder, ignored);
            return folder / "rooms.sqlite";
        });
    }

    void invite(const std::vector<std::string>& addresses) const {
        print(tr("Outflank is hosting games at {address}", {{"address", addresses[0]}}));
        for (const std::string& address : std::span{addresses}.subspan(1)) {
            print(tr("On another of this computer's networks it is at {address}",
                     {{"address", address}}));
        }
        // Behind a proxy, this is not the address that people use.
        if (proxies_.empty()) {
            print(host::qr_code(addresses[0] + "#/friend", isatty(STDOUT_FILENO) != 0));
        }
        if (listen_ == "127.0.0.1" && proxies_.empty()) {
            print(tr("Only this computer can reach it. Add --listen 0.0.0.0 to let others in."));
        }
        print(tr("Press Ctrl+C to stop it. Games go on when it is started again."));
    }

    std::string listen_ = "127.0.0.1";
    int port_ = 8880;
    std::optional<std::filesystem::path> site_;
    std::optional<std::filesystem::path> file_;
    std::vector<std::string> proxies_;
    rooms::Limits limits_;
};

const Registration<HostGames> host_games{
    "host", Topic::playing, phrase("Host live games between friends on other devices")};

}  // namespace

}  // namespace outflank::cli
