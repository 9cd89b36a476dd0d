// A picture of the position at the end of the main line.
#pragma once

#include "formats/pictures/diagram_options.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

// With numbers, each disc shows when it was put down, in the colour of the side that played it, as
// printed game records do.
std::string svg_diagram(const Record& record, const WriteOptions& options);

}  // namespace outflank::formats
