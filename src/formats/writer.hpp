// Writes records in the formats that other programs read.
#pragma once

#include "formats/losses.hpp"
#include "formats/pictures/diagram_options.hpp"

namespace outflank::formats {

// Makes the text of one file, a record at a time. OBF and SVG show the end of the main line, and
// an SVG file holds only one record.
class Writer {
public:
    explicit Writer(Format format, WriteOptions options = {});

    // CSV's header comes first, so it has the columns of the first record and those announced here.
    void expect(const Record& record);
    void expect_column(const std::string& column) { columns_.add(column); }

    // Ends in a line break. The first one brings the file's header, if the format has one.
    std::string write(const Record& record);
    // Counts the record's losses as write() does, without the work of writing it.
    void rehearse(const Record& record) { losses_.add(record, columns_); }
    // Such as "ggf cannot hold comments or variations", if a record so far had any.
    std::optional<std::string> warning() const { return losses_.warning(); }

private:
    Format format_;
    WriteOptions options_;
    CsvColumns columns_;
    Losses losses_;
    bool started_ = false;
};

std::string write_record(const Record& record, Format format, WriteOptions options = {});

}  // namespace outflank::formats
