#include "host/qr_code.hpp"

#include <array>
#include <memory>
#include <qrencode.h>

namespace outflank::host {

std::string qr_code(const std::string& address, bool in_colour) {
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code{
        QRcode_encodeString8bit(address.c_str(), 0, QR_ECLEVEL_L), QRcode_free};
    if (!code) return {};
    const int width = code->width;
    const auto dark = [&](int column, int row) -> std::size_t {
        const bool inside = column >= 0 && row >= 0 && column < width && row < width;
        return inside ? code->data[row * width + column] & 1U : 0;
    };
    constexpr int margin = 4;
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    std::string lines;
    for (int row = -margin; row < width + margin; row += 2) {
        if (!lines.empty()) lines += '\n';
        if (in_colour) lines += "\x1b[30;107m";
        for (int column = -margin; column < width + margin; ++column) {
            lines += blocks[dark(column, row) + 2 * dark(column, row + 1)];
        }
        if (in_colour) lines += "\x1b[0m";
    }
    return lines;
}

}  // namespace outflank::host
