#include "formats/pictures/diagram_options.hpp"

#include "base/integers.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"

namespace outflank::formats {

Result<MoveRange> parse_move_range(std::string_view text) {
    std::string plain = search_key(text);
    replace_all(plain, "–", "-");
    std::erase(plain, ' ');
    const std::size_t dash = plain.find('-');
    const std::string from = plain.substr(0, dash);
    const std::string to = plain.substr(dash + 1);
    const std::optional<int> first = from.empty() ? 1 : parse_integer(from);
    const std::optional<int> last = to.empty() ? square_count : parse_integer(to);
    if (!first || !last || (from.empty() && to.empty()) || *first < 1 || *first > *last ||
        *last > square_count) {
        return refuse("expected moves such as 21-40, 21- or -40");
    }
    return MoveRange{*first, *last};
}

}  // namespace outflank::formats
