// An input as bytes, and as lines of UTF-8 whatever its line ends.
#pragma once

#include "formats/limits.hpp"
#include "text/decoder.hpp"

#include <cstdint>
#include <deque>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace outflank::formats {

class ByteSource {
public:
    explicit ByteSource(std::istream& stream) : stream_{stream} {}

    // Both give fewer bytes only at the end, and the view lasts until the next call.
    std::string_view peek(std::size_t count);
    std::string_view take(std::size_t count);
    std::uint64_t taken() const { return taken_; }

    // A fault of the whole input. Nothing more is read, and the first cause is kept.
    void abandon(std::string cause);
    const std::optional<std::string>& fault() const { return fault_; }

private:
    std::istream& stream_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::uint64_t taken_ = 0;
    std::optional<std::string> fault_;
};

struct Line {
    std::string text;
    std::size_t number;  // from 1
};

// The encoding is what a byte-order mark says, else what the user does, else what an SGF game's CA
// does, else UTF-8. It is never guessed: the input ends at the first bytes that are not valid in
// it.
class LineSource {
public:
    explicit LineSource(ByteSource& bytes, std::string_view encoding = {},
                        std::size_t record_limit = limits::record_bytes);

    // Null past the end, or further ahead than one record may reach. It stays valid until it is
    // taken.
    const Line* peek(std::size_t ahead = 0);
    // There must be one.
    Line take();

    // Ends the input.
    void abandon(std::string cause);
    // Once more has been taken since this call than one record may have, the input ends.
    void start_record();
    bool record_is_too_long() const;
    // The input has turned out not to be SGF, so nothing in it can name another encoding.
    void settle_encoding() { encoding_is_settled_ = true; }
    // It ended for want of the right encoding.
    bool is_undecoded() const { return is_undecoded_; }

private:
    void use_encoding(std::string_view encoding);
    void refuse_encoding(std::string_view cause);
    bool read_more();
    void end_line();
    void add_line(std::string text);
    std::string too_long(std::string_view english, std::size_t line) const;

    ByteSource& bytes_;
    std::size_t record_limit_;
    std::optional<Decoder> decoder_;
    bool encoding_is_settled_ = false;
    bool is_undecoded_ = false;
    bool after_return_ = false;
    std::string partial_;
    std::size_t count_ = 0;
    std::size_t record_bytes_ = 0;
    std::deque<Line> lines_;
    std::size_t waiting_bytes_ = 0;  // in those lines
};

}  // namespace outflank::formats
