#include "library/index/segment.hpp"

#include "base/words.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"

#include <algorithm>
#include <bit>

namespace outflank::library {

namespace {

// Blocks of 8 to 16 kB: small enough to read in microseconds, and they waste little of their pages.
constexpr std::size_t postings_per_block = 2048;
constexpr int most_block_bits = 16;
// From this many games on, a position's sums are stored.
constexpr std::size_t crowd = 128;

constexpr std::array tally_fields{&Tally::games, &Tally::black_wins, &Tally::white_wins,
                                  &Tally::draws};

std::string encode_tallies(std::span<const Posting> postings) {
    Tallies tallies{};
    for (const Posting posting : postings) count(posting, tallies);
    ByteWriter out;
    for (std::size_t move = 0; move < tallies.size(); ++move) {
        if (tallies[move].games == 0) continue;
        out.number(move);
        for (const auto field : tally_fields) out.number(tallies[move].*field);
    }
    return out.bytes();
}

}  // namespace

void Draft::add(const Entry& entry) {
    add_visits(entry.record, catalogue_.size(), visits_);
    catalogue_.add(entry);
}

std::vector<Posting> Draft::postings(std::uint64_t hash) const {
    std::vector<Posting> found;
    for (const Visit& visit : visits_) {
        if (visit.hash == hash) found.push_back(visit.posting);
    }
    return found;
}

std::vector<Segment> Segment::all(Transaction& transaction) {
    std::vector<Segment> segments;
    transaction.scan(Table::segments, {}, [&](std::string_view key, std::string_view value) {
        if (key.empty()) return;
        const std::string description = unsealed(std::string{value}).value_or("");
        ByteReader in{description};
        Segment& segment = segments.emplace_back(Segment{transaction, number_in(key)});
        segment.block_bits_ = std::max(static_cast<int>(in.number(most_block_bits)), 1);
        segment.is_whole_ = in.number(1) != 0;
        segment.first_id_ = static_cast<GameId>(in.number());
        segment.last_id_ = static_cast<GameId>(in.number());
        if (!in.is_sound())
            transaction.fail_in_index(
                {tr("the library is damaged: the list of its indexes cannot be read")});
    });
    return segments;
}

void Segment::describe(const Catalogue& catalogue) {
    const std::vector<GameId> ids = catalogue.ids();
    ByteWriter out;
    out.number(block_bits_);
    out.number(ids.size() == catalogue.size() ? 1 : 0);
    out.number(std::ranges::min(ids));
    out.number(std::ranges::max(ids));
    transaction_->put(Table::segments, key_of(number_), sealed(out.bytes()));
    transaction_->put(Table::catalogues, key_of(number_), sealed(catalogue.encode()));
}

void Segment::write(Transaction& transaction, const Draft& draft) {
    assert(draft.catalogue().size() <= Posting::most_places);
    const std::vector<Segment> earlier = all(transaction);
    const int bits = std::max<int>(1, std::bit_width(draft.visits().size() / postings_per_block));
    Segment segment{transaction, earlier.empty() ? 1 : earlier.back().number_ + 1};
    segment.block_bits_ = bits;
    segment.describe(draft.catalogue());

    std::vector<std::vector<Posting>> blocks(std::size_t{1} << bits);
    for (const Visit& visit : draft.visits()) {
        blocks[segment.block_of(visit.hash)].push_back(visit.posting);
    }
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        std::sort(blocks[block].begin(), blocks[block].end());
        segment.write_block(block, blocks[block]);
    }
}

Catalogue Segment::catalogue() const {
    const auto bytes = unsealed(transaction_->get(Table::catalogues, key_of(number_)));
    auto catalogue = Catalogue::decode(bytes ? *bytes : std::string_view{});
    if (catalogue) return std::move(*catalogue);
    transaction_->fail_in_index({tr("the library is damaged: its catalogue cannot be read")});
    return {};
}

std::vector<Posting> Segment::postings(std::uint64_t hash) const {
    const std::vector<Posting> block = read_block(block_of(hash));
    const auto found = std::ranges::equal_range(block, Posting::key_in(hash), {}, &Posting::key);
    return {found.begin(), found.end()};
}

bool Segment::add_tallies(std::uint64_t hash, Tallies& tallies) const {
    if (!is_whole_) return false;
    const auto stored = unsealed(transaction_->get(
        Table::tallies, block_key(block_of(hash)) + key_of(Posting::key_in(hash))));
    if (!stored) {
        for (const Posting posting : postings(hash)) count(posting, tallies);
        return true;
    }
    for (ByteReader in{*stored}; !in.at_end();) {
        Tally& tally = tallies[in.number(Posting::game_ended)];
        for (const auto field : tally_fields) tally.*field += in.number(Posting::most_places);
    }
    return true;
}

std::vector<GameId> Segment::strike_out(std::span<const GameId> ids) {
    if (std::ranges::lower_bound(ids, first_id_) == std::ranges::upper_bound(ids, last_id_))
        return {};
    Catalogue cards = catalogue();
    bool is_changed = false;
    for (std::size_t place = 0; place < cards.size(); ++place) {
        if (!std::ranges::binary_search(ids, cards.id(place))) continue;
        cards.strike_out(place);
        is_changed = true;
    }
    if (!is_changed) return {};
    std::vector<GameId> left = cards.ids();
    if (8 * left.size() < cards.size()) {
        erase();
        return left;
    }
    describe(cards);
    return {};
}

std::string Segment::block_key(std::size_t block) const {
    return key_of(number_ << most_block_bits | block);
}

std::vector<Posting> Segment::read_block(std::size_t block) const {
    const auto bytes = unsealed(transaction_->get(Table::postings, block_key(block)));
    auto postings = bytes ? items_in<Posting>(*bytes) : std::nullopt;
    if (postings) return std::move(*postings);
    transaction_->fail_in_index({tr("the library is damaged: its position index cannot be read")});
    return {};
}

void Segment::write_block(std::size_t block, std::span<const Posting> sorted) {
    const std::string key = block_key(block);
    transaction_->put(Table::postings, key, sealed(bytes_of(sorted)));
    for (std::size_t first = 0, next = 0; first < sorted.size(); first = next) {
        while (next < sorted.size() && sorted[next].key() == sorted[first].key()) ++next;
        if (next - first < crowd) continue;
        transaction_->put(Table::tallies, key + key_of(sorted[first].key()),
                          sealed(encode_tallies(sorted.subspan(first, next - first))));
    }
}

void Segment::erase() {
    for (std::size_t block = 0; block < std::size_t{1} << block_bits_; ++block) {
        transaction_->erase(Table::postings, block_key(block));
    }
    const std::string prefix = block_key(0).substr(0, 8 - most_block_bits / 8);
    for (const std::string& key : transaction_->keys(Table::tallies, prefix)) {
        transaction_->erase(Table::tallies, key);
    }
    transaction_->erase(Table::catalogues, key_of(number_));
    transaction_->erase(Table::segments, key_of(number_));
}

}  // namespace outflank::library
