// A review as one HTML page to share. It has no script and fetches nothing.
#pragma once

#include "coach/review/review.hpp"

namespace outflank::coach {

// A name may be any text, or empty.
std::string review_page(const Review& review, std::string_view black, std::string_view white);

}  // namespace outflank::coach
