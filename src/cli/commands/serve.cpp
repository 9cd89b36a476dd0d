// `outflank serve`, and plain `outflank`, which also opens the browser.
#include "api_service.hpp"
#include "base/words.hpp"
#include "cli/command.hpp"
#include "server/browser.hpp"
#include "server/secret.hpp"
#include "server/usual_port.hpp"

namespace outflank::cli {

namespace {

class Serve : public Command {
public:
    void describe(Parameters& parameters) override {
        parameters.number("--port N", port_, {0, 65535},
                          tr("The port on 127.0.0.1, or 0 for any free one (default: {port})",
                             {{"port", server::usual_port}}));
    }

    Status run(const Common& common) final {
        const auto folder = storage::data_folder();
        const auto kept = folder.and_then(server::load_secret);
        if (!kept)
            warn(tr("{cause}; the address will last only for this run",
                    {{"cause", kept.error().message}}));
        const auto secret = kept ? kept : server::new_secret();
        if (!secret) return bad_input(secret.error());

        auto service = api_service(common);
        server::Tickets tickets{folder ? std::optional{*folder} : std::nullopt};
        server::Server server{*service, *secret, embedded_page(), &tickets};
        // Two runs can share a server only if they share the secret.
        const auto claimed = kept && !port_ ? server::claim_port(server, *folder) : listen(server);
        if (!claimed) return bad_input(claimed.error());
        if (const auto& warning = claimed->warning) warn(warning->message);
        const bool serves = !claimed->joined;
        if (serves) server.stop_on_signals();

        const std::string address = server::page_address(claimed->port, *secret);
        print(common.json ? json_object(Named{"address", address}, Named{"port", claimed->port})
              : serves    ? tr("Outflank is at {address}", {{"address", address}})
                          : tr("Outflank is already running at {address}", {{"address", address}}));
        if (!port_ && serves && claimed->port != server::usual_port) {
            warn(tr("the usual port, {port}, is in use", {{"port", server::usual_port}}));
        }
        show(*claimed, tickets, common);
        if (serves && !common.json) print(tr("Press Ctrl+C to stop it."));
        if (const auto flushed = flush_output(); !flushed) return bad_input(flushed.error());
        if (serves) server.run();
        // A closing terminal hangs up more than once, so the library is closed while the server is
        // still there to ignore that.
        service.reset();
        return Status::done;
    }

private:
    virtual void show(const server::ClaimedPort& /*claimed*/, server::Tickets& /*tickets*/,
                      const Common& /*common*/) const {}

    Result<server::ClaimedPort> listen(server::Server& server) const {
        const auto port =
            port_ ? server.listen(static_cast<std::uint16_t>(*port_)) : server::listen_near(server);
        if (!port)
            return refuse("{cause} (--port 0 takes any free one)",
                          {{"cause", port.error().message}});
        return server::ClaimedPort{*port};
    }

    std::optional<int> port_;
};

class OpenBoard final : public Serve {
    void show(const server::ClaimedPort& claimed, server::Tickets& tickets,
              const Common& common) const override {
        if (server::has_display()) {
            const auto ticket = claimed.joined ? tickets.leave() : tickets.issue();
            const auto opened = ticket.and_then([&](const std::string& text) {
                return server::open_in_browser(server::ticket_address(claimed.port, text));
            });
            if (opened) return;
            warn(opened.error().message);
        }
        if (!common.json)
            print(tr("Open that address in a browser, or play here with `outflank play`."));
    }
};

const Registration<Serve> serve{"serve", Topic::playing,
                                phrase("Serve the browser app on 127.0.0.1")};
const Registration<OpenBoard> open_board{"", Topic::playing, phrase("Open the board in a browser")};

}  // namespace

}  // namespace outflank::cli
