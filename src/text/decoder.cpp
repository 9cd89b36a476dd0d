#include "text/decoder.hpp"

#include "text/ascii.hpp"
#include "text/printable.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <iconv.h>

namespace outflank {

namespace {

// iconv's own Shift_JIS would also turn SGF's backslash into a yen sign.
std::string name_for_iconv(std::string_view encoding) {
    std::string key = ascii_lower(encoding);
    std::erase_if(key, [](char sign) { return !is_letter(sign) && !is_digit(sign); });
    if (key == "shiftjis" || key == "sjis" || key == "windows31j") return "CP932";
    if (key == "latin1" || key == "iso88591") return "CP1252";
    return key == "gb2312" ? "GBK" : std::string{encoding};
}

}  // namespace

void Decoder::Close::operator()(void* converter) const {
    iconv_close(converter);
}

Result<Decoder> Decoder::open(std::string_view encoding) {
    const auto unknown =
        refuse("\"{name}\" is no known encoding: expected one such as latin1 or shift_jis",
               {{"name", excerpt(encoding, 20)}});
    // iconv takes a name without letters for the locale's, and "//IGNORE" for leave to drop bytes.
    if (std::ranges::none_of(encoding, is_letter) || contains(encoding, "/")) return unknown;
    iconv_t converter = iconv_open("UTF-8", name_for_iconv(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return unknown;
    Decoder decoder;
    decoder.encoding_ = printable(encoding);
    decoder.converter_.reset(converter);
    return decoder;
}

std::optional<std::string> Decoder::decode(std::string_view bytes) {
    waiting_ += bytes;
    std::string text;
    char* in = waiting_.data();
    std::size_t in_left = waiting_.size();
    for (int cause = E2BIG; cause == E2BIG;) {
        std::array<char, 4096> block;
        char* out = block.data();
        std::size_t out_left = block.size();
        const bool is_done = iconv(converter_.get(), &in, &in_left, &out, &out_left) != SIZE_MAX;
        cause = is_done ? 0 : errno;
        text.append(block.data(), out);
        if (cause != EILSEQ) continue;
        waiting_.clear();
        return std::nullopt;
    }
    waiting_.erase(0, waiting_.size() - in_left);
    return text;
}

std::optional<ByteOrderMark> byte_order_mark_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::array<ByteOrderMark, 5> marks{{{"\xef\xbb\xbf", "UTF-8"},
                                                  {"\xff\xfe\0\0"sv, "UTF-32LE"},
                                                  {"\0\0\xfe\xff"sv, "UTF-32BE"},
                                                  {"\xff\xfe", "UTF-16LE"},
                                                  {"\xfe\xff", "UTF-16BE"}}};
    for (const ByteOrderMark& mark : marks) {
        if (bytes.starts_with(mark.bytes)) return mark;
    }
    return std::nullopt;
}

}  // namespace outflank
