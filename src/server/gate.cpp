#include "server/gate.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <fmt/core.h>

namespace outflank::server {

namespace {

constexpr std::string_view content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'";

constexpr std::string_view plain_text = "text/plain; charset=utf-8";

std::string_view content_type(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".woff2", "font/woff2"},
        {".txt", plain_text},
    }};
    for (const auto& [ending, type] : types) {
        if (name.ends_with(ending)) return type;
    }
    return "application/octet-stream";
}

Answer guarded(unsigned status, std::string_view body, std::string_view type, std::string caching) {
    return {status,
            body,
            {{"Content-Type", std::string{type}},
             {"Cache-Control", std::move(caching)},
             {"Content-Security-Policy", std::string{content_policy}},
             {"Cross-Origin-Opener-Policy", "same-origin"},
             {"Cross-Origin-Resource-Policy", "same-origin"},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"}}};
}

// Takes as long wherever the first difference is.
bool same_secret(std::string_view given, std::string_view secret) {
    if (given.size() != secret.size()) return false;
    unsigned differences = 0;
    for (std::size_t n = 0; n < secret.size(); ++n) {
        differences |= static_cast<unsigned char>(given[n] ^ secret[n]);
    }
    return differences == 0;
}

}  // namespace

std::string without_cookies(std::string_view head) {
    constexpr std::string_view name = "cookie:";
    const auto same_letter = [](unsigned char given, char lower) {
        return std::tolower(given) == lower;
    };
    std::string kept;
    while (!head.empty()) {
        const std::string_view line = head.substr(0, std::min(head.find('\n'), head.size()) + 1);
        if (!std::ranges::equal(line.substr(0, name.size()), name, same_letter)) kept += line;
        head.remove_prefix(line.size());
    }
    return kept;
}

Answer refusal(unsigned status, std::string_view reason) {
    return guarded(status, reason, plain_text, "no-store");
}

Gate::Gate(std::uint16_t port, std::string secret, std::span<const EmbeddedFile> page,
           Tickets* tickets)
    : port_{port}, secret_{std::move(secret)}, page_{page}, tickets_{tickets},
      // The index names every other file by its contents.
      page_build_{
          fmt::format("{:x}", std::hash<std::string_view>{}(answer_file("index.html").body))} {}

bool Gate::is_own_host(std::string_view host) const {
    const std::string port = port_ == 80 ? "" : fmt::format(":{}", port_);
    return host == "127.0.0.1" + port || host == "localhost" + port;
}

Answer Gate::answer(const Question& question) const {
    if (!is_own_host(question.host)) {
        return refusal(403, "Outflank answers only to 127.0.0.1 and localhost.\n");
    }
    if (question.origin && *question.origin != fmt::format("http://{}", question.host)) {
        return refusal(403, "Outflank answers only to its own page.\n");
    }
    if (question.method != "GET" && question.method != "HEAD") {
        Answer answer = refusal(405, "Outflank takes only GET and HEAD.\n");
        answer.headers.emplace_back("Allow", "GET, HEAD");
        return answer;
    }
    const std::string_view path = question.target.substr(0, question.target.find('?'));
    if (!path.starts_with('/')) return refusal(400, "The path must start with a slash.\n");
    if (path == "/api") return answer_api(question.target.substr(path.size()));
    return answer_file(path == "/" ? "index.html" : path.substr(1));
}

Answer Gate::answer_api(std::string_view query) const {
    constexpr std::string_view with_ticket = "?ticket=";
    if (query.starts_with(with_ticket)) return answer_ticket(query.substr(with_ticket.size()));
    if (!same_secret(query, "?secret=" + secret_)) {
        return refusal(401,
                       "The secret is missing or wrong: open the address that Outflank printed.\n");
    }
    Answer answer = guarded(200, "Open a WebSocket here.\n", plain_text, "no-store");
    answer.headers.emplace_back("Outflank-Page", page_build_);
    answer.admits = true;
    return answer;
}

Answer Gate::answer_ticket(std::string_view ticket) const {
    if (tickets_ == nullptr || !tickets_->redeem(ticket)) {
        return refusal(401, "The ticket is used or old: open the address that Outflank printed.\n");
    }
    return guarded(200, secret_, plain_text, "no-store");
}

Answer Gate::answer_file(std::string_view name) const {
    if (page_.empty()) return refusal(404, "This copy of Outflank was built without its page.\n");
    const auto file = std::ranges::find(page_, name, &EmbeddedFile::name);
    if (file == page_.end()) return refusal(404, "There is no such page.\n");
    const bool named_by_contents = name.starts_with("assets/");
    return guarded(200, file->bytes, content_type(name),
                   named_by_contents ? "max-age=31536000, immutable" : "no-cache");
}

std::string page_address(std::uint16_t port, std::string_view secret) {
    return fmt::format("http://127.0.0.1:{}/?secret={}", port, secret);
}

std::string ticket_address(std::uint16_t port, std::string_view ticket) {
    return fmt::format("http://127.0.0.1:{}/?ticket={}", port, ticket);
}

}  // namespace outflank::server
