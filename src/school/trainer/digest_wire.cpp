#include "school/trainer/digest_wire.hpp"

namespace outflank {

using StoredDigest = Wire<school::Digest>::Stored;
OUTFLANK_RECORD_AS(StoredDigest, "Digest", reviewed, counts, loss, accuracy, opening, middle_game,
                   ending, lapses, key_moments, lost_win)

school::Digest Wire<school::Digest>::read(const JsonReader& in) {
    Stored stored = Wire<Stored>::read(in);
    school::Digest digest{stored.reviewed,
                          stored.counts,
                          stored.loss,
                          {stored.accuracy, stored.opening, stored.middle_game, stored.ending},
                          std::move(stored.lapses),
                          std::move(stored.key_moments),
                          std::move(stored.lost_win)};
    if (!is_sound(digest)) in.refuse(tr("no review gives these moves and figures"));
    return digest;
}

void Wire<school::Digest>::write(JsonWriter out, const school::Digest& digest) {
    const auto& [game, opening, middle_game, ending] = digest.accuracy;
    Wire<Stored>::write(out,
                        {digest.reviewed, digest.counts, digest.loss, game, opening, middle_game,
                         ending, digest.lapses, digest.key_moments, digest.lost_win});
}

std::string Wire<school::Digest>::typescript(TypeScript& types) {
    return Wire<Stored>::typescript(types);
}

}  // namespace outflank
