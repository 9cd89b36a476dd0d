#include "library/trainer/facts.hpp"

#include "base/integers.hpp"
#include "library/sameness/keys.hpp"

#include <chrono>
#include <fmt/core.h>

namespace outflank::library {
namespace {

std::string prefix_for(std::string_view kind) {
    return std::string{trainer_documents}.append(kind);
}

Result<Facts> facts_in(const Documents& documents, std::string_view kind) {
    return check_facts(documents).map([&] {
        const std::size_t prefix_size = prefix_for(kind).size();
        Facts facts;
        for (const auto& [name, document] : documents) {
            if (const auto fact = StampedFact::in(document); fact && !fact->json.empty())
                facts.emplace_hint(facts.end(), name.substr(prefix_size), fact->json);
        }
        return facts;
    });
}

}  // namespace

std::optional<StampedFact> StampedFact::in(const Document& document) {
    const std::string_view text = document.text;
    const std::size_t first = text.find(' ');
    const std::size_t second = text.find(' ', first + 1);
    if (second == text.npos || text.substr(0, first) != fact_key(text.substr(first + 1)))
        return std::nullopt;
    const auto changed = parse_integer<std::int64_t>(text.substr(first + 1, second - first - 1));
    if (!changed || *changed > std::int64_t{1} << 52) return std::nullopt;
    return StampedFact{*changed, text.substr(second + 1)};
}

Document StampedFact::document() const {
    const std::string text = fmt::format("{} {}", changed, json);
    return {.text = fact_key(text) + ' ' + text};
}

Result<void> check_facts(const Documents& documents) {
    for (const auto& [name, document] : documents) {
        if (document.version > Document{}.version)
            return refuse("the saved training is from a later release of Outflank");
    }
    return {};
}

Result<Facts> load_facts(const Library& library, std::string_view kind) {
    return library.documents(prefix_for(kind)).and_then([&](const Documents& stored) {
        return facts_in(stored, kind);
    });
}

Result<Facts> load_facts(const Library& library, std::string_view kind,
                         std::span<const std::string> keys) {
    std::vector<std::string> names;
    names.reserve(keys.size());
    for (const std::string& key : keys) names.push_back(prefix_for(kind) + key);
    return library.documents_called(names).and_then(
        [&](const Documents& stored) { return facts_in(stored, kind); });
}

Result<std::size_t> count_damaged_facts(const Library& library, std::string_view kind) {
    return library.documents(prefix_for(kind)).map([](const Documents& stored) -> std::size_t {
        return std::ranges::count_if(
            stored, [](const auto& named) { return !StampedFact::in(named.second); });
    });
}

Result<void> update_facts(Library& library, std::string_view kind,
                          const std::function<Result<void>(Facts&)>& change) {
    const std::string prefix = prefix_for(kind);
    return library.update_documents(prefix, [&](const Documents& stored) -> Result<Documents> {
        const auto before = facts_in(stored, kind);
        if (!before) return tl::unexpected{before.error()};
        Facts after = *before;
        if (const auto done = change(after); !done) return tl::unexpected{done.error()};

        using namespace std::chrono;
        const std::int64_t now =
            floor<milliseconds>(system_clock::now()).time_since_epoch().count();
        Documents changed;
        const auto write = [&](const std::string& name, std::string_view json) {
            const auto old = stored.find(name);
            const auto last = old == stored.end() ? StampedFact{} : StampedFact::in(old->second);
            if (!last) changed[damaged_name(name)] = old->second;
            // Later than the last change even if the clock has gone back.
            changed[name] =
                StampedFact{std::max(now, last ? last->changed + 1 : 0), json}.document();
        };
        for (const auto& [key, json] : after) {
            if (!before->contains(key) || before->at(key) != json) write(prefix + key, json);
        }
        for (const auto& [key, json] : *before) {
            if (!after.contains(key)) write(prefix + key, "");
        }
        return changed;
    });
}

Documents joined_facts(Documents ours, const Documents& theirs) {
    for (const auto& [name, document] : theirs) {
        const auto [place, is_new] = ours.emplace(name, document);
        const auto held = StampedFact::in(place->second);
        if (is_new || StampedFact::in(document) <= held) continue;
        if (!held) ours[damaged_name(name)] = place->second;
        place->second = document;
    }
    return ours;
}

std::string fact_key(std::string_view text) {
    return fmt::format("{:016x}", hashed(0, text));
}

}  // namespace outflank::library
