#include "formats/reading/source.hpp"

#include "base/words.hpp"
#include "formats/limits.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"

#include <algorithm>
#include <utility>

namespace outflank::formats {

namespace {

constexpr std::size_t chunk_bytes = 1 << 14;

bool is_binary(std::string_view text) {
    const std::size_t controls = std::ranges::count_if(text, [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && !is_space(byte) && byte != '\x1a';
    });
    return text.find('\0') != std::string_view::npos ||
           (controls > 8 && 12 * controls > text.size());
}

constexpr auto is_line_end = [](char sign) { return sign == '\n' || sign == '\r'; };

bool is_archive(std::string_view head) {
    return head.starts_with("PK\3\4") || head.starts_with("\x1f\x8b") || head.starts_with("BZh9");
}

// Around a paste from a chat or forum: backticks, and perhaps the name of a language.
bool is_fence(std::string_view line) {
    const auto belongs = [](char sign) { return sign == '`' || is_letter(sign) || is_space(sign); };
    return line.starts_with("```") && std::ranges::all_of(line, belongs);
}

// As an SGF game or variation does. At the end of the bytes it still may.
bool opens_branch(std::string_view bytes) {
    if (!bytes.starts_with('(')) return false;
    const std::size_t next = bytes.find_first_not_of(" \t\r\n", 1);
    return next == nowhere || bytes[next] == ';';
}

// Up to the next branch, or to the end of the line if that may stop it and is sooner.
std::string_view piece_of(std::string_view bytes, bool stops_at_line_end) {
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const char sign = bytes[at];
        if (stops_at_line_end && is_line_end(sign)) return bytes.substr(0, at + 1);
        if (sign == '(' && at > 0 && opens_branch(bytes.substr(at))) return bytes.substr(0, at);
    }
    return bytes;
}

// After this much of a line. SGF that another format quotes has no say.
bool may_start_game(std::string_view before) {
    before = before.substr(before.size() - std::min<std::size_t>(before.size(), 80));
    const std::size_t last = before.find_last_not_of(" \t\x1a\ufeff0123456789");
    return last == nowhere || before[last] == ')';
}

// The encoding of an SGF game that starts here. Whichever it is, CA and its value are in ASCII, but
// the other values cannot be parsed yet: a Japanese letter may end in the byte of a backslash.
std::optional<std::string_view> encoding_declared_in(std::string_view head) {
    if (!opens_branch(head)) return std::nullopt;
    std::string_view root = piece_of(head, false);
    for (const auto* move : {";B[", ";W["}) root = root.substr(0, root.find(move));
    const auto value_of_key = [root](std::string_view key) -> std::optional<std::string_view> {
        for (std::size_t at = 0; (at = root.find(key, at + 1)) != nowhere;) {
            if (root[at - 1] != ']' && root[at - 1] != ';' && !is_space(root[at - 1])) continue;
            const std::string_view rest = root.substr(at + key.size());
            return trimmed(rest.substr(0, rest.find(']')));
        }
        return std::nullopt;
    };
    if (const auto name = value_of_key("CA["); name && !name->empty()) return name;
    // A variation opens in the same way, but goes on in its game's encoding.
    if (value_of_key("GM[") || value_of_key("FF[")) return "UTF-8";
    return std::nullopt;
}

}  // namespace

std::string_view ByteSource::peek(std::size_t count) {
    if (fault_) return {};
    if (buffer_.size() - start_ < count && stream_.good()) {
        buffer_.erase(0, start_);
        start_ = 0;
        const std::size_t kept = buffer_.size();
        const std::size_t wanted = std::max(count, chunk_bytes);
        buffer_.resize(kept + wanted);
        stream_.read(&buffer_[kept], static_cast<std::streamsize>(wanted));
        buffer_.resize(kept + stream_.gcount());
        if (stream_.bad()) abandon(tr("it cannot be read to the end"));
    }
    return std::string_view{buffer_}.substr(start_, count);
}

std::string_view ByteSource::take(std::size_t count) {
    const std::string_view bytes = peek(count);
    start_ += bytes.size();
    taken_ += bytes.size();
    return bytes;
}

void ByteSource::abandon(std::string cause) {
    if (!fault_) fault_ = std::move(cause);
}

LineSource::LineSource(ByteSource& bytes, std::string_view encoding, std::size_t record_limit)
    : bytes_{bytes}, record_limit_{record_limit} {
    const std::string_view head = bytes_.peek(1024);
    if (const auto mark = byte_order_mark_of(head)) encoding = mark->encoding;
    encoding_is_settled_ = !encoding.empty();
    use_encoding(encoding_is_settled_ ? encoding : "UTF-8");
    if (is_archive(head)) {
        abandon(tr("it is a compressed archive: unpack it first"));
    } else if (!encoding_is_settled_ && is_binary(head)) {
        refuse_encoding(tr("it is neither text nor a WTHOR file, unless it is UTF-16"));
    }
}

void LineSource::use_encoding(std::string_view encoding) {
    if (decoder_ && decoder_->encoding() == encoding) return;
    auto decoder = Decoder::open(encoding);
    if (!decoder) return refuse_encoding(decoder.error().message);
    decoder_ = std::move(*decoder);
}

void LineSource::refuse_encoding(std::string_view cause) {
    is_undecoded_ = true;
    bytes_.abandon(
        tr("{cause}: name its encoding, as with --encoding latin1 or --encoding shift_jis",
           {{"cause", cause}}));
}

std::string LineSource::too_long(std::string_view english, std::size_t line) const {
    return tr(english, {{"number", line}, {"size", record_limit_ >> 20}});
}

const Line* LineSource::peek(std::size_t ahead) {
    if (record_is_too_long()) return nullptr;
    while (lines_.size() <= ahead && waiting_bytes_ <= record_limit_ && read_more()) {
    }
    return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

Line LineSource::take() {
    Line line = std::move(lines_.front());
    lines_.pop_front();
    waiting_bytes_ -= line.text.size();
    record_bytes_ += line.text.size() + 1;
    if (record_is_too_long())
        bytes_.abandon(too_long(phrase("the record that reaches line {number} is longer than "
                                       "{size} MiB, the limit for one record"),
                                line.number));
    return line;
}

void LineSource::abandon(std::string cause) {
    bytes_.abandon(std::move(cause));
    lines_.clear();
    waiting_bytes_ = 0;
    partial_.clear();
}

void LineSource::start_record() {
    record_bytes_ = 0;
}

bool LineSource::record_is_too_long() const {
    return record_bytes_ > record_limit_;
}

// In small pieces, since the next may start a game in another encoding.
bool LineSource::read_more() {
    const std::string_view head = bytes_.peek(chunk_bytes);
    if (!encoding_is_settled_ && may_start_game(partial_) && !decoder_->is_within_character()) {
        if (const auto declared = encoding_declared_in(head)) use_encoding(*declared);
    }
    if (bytes_.fault()) return false;
    const auto text = decoder_->decode(bytes_.take(piece_of(head, true).size()));
    if (!text || (head.empty() && decoder_->is_within_character())) {
        refuse_encoding(tr("line {number} is not {encoding} text",
                           {{"number", count_ + 1}, {"encoding", decoder_->encoding()}}));
        return false;
    }
    if (head.empty()) {
        if (partial_.empty()) return false;
        end_line();
    }
    for (std::string_view rest = *text; !rest.empty();) {
        if (std::exchange(after_return_, false) && rest[0] == '\n') rest.remove_prefix(1);
        const std::size_t length = std::ranges::find_if(rest, is_line_end) - rest.begin();
        partial_ += rest.substr(0, length);
        if (length == rest.size()) break;
        after_return_ = rest[length] == '\r';
        rest.remove_prefix(length + 1);
        end_line();
    }
    if (partial_.size() > record_limit_)
        bytes_.abandon(
            too_long(phrase("line {number} is longer than {size} MiB, the limit for one record"),
                     count_ + 1));
    return true;
}

void LineSource::end_line() {
    std::string text = plain_spacing(std::exchange(partial_, {}));
    if (is_fence(text)) text.clear();
    std::size_t from = 0;
    for (std::size_t end = 0; (end = text.find('\n', from)) != nowhere; from = end + 1) {
        add_line(text.substr(from, end - from));
    }
    add_line(std::move(text.erase(0, from)));
}

void LineSource::add_line(std::string text) {
    waiting_bytes_ += text.size();
    lines_.push_back({std::move(text), ++count_});
}

}  // namespace outflank::formats
