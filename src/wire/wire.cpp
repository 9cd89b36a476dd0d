#include "wire/wire.hpp"

#include "base/words.hpp"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace outflank {

bool Wire<bool>::read(const JsonReader& in) {
    return in.boolean();
}

void Wire<bool>::write(JsonWriter out, const bool& value) {
    out.boolean(value);
}

std::string Wire<bool>::typescript(TypeScript&) {
    return "boolean";
}

double Wire<double>::read(const JsonReader& in) {
    return in.number();
}

void Wire<double>::write(JsonWriter out, const double& value) {
    out.number(value);
}

std::string Wire<double>::typescript(TypeScript&) {
    return "number";
}

std::string Wire<std::string>::read(const JsonReader& in) {
    return std::string{in.text()};
}

void Wire<std::string>::write(JsonWriter out, const std::string& value) {
    out.text(value);
}

std::string Wire<std::string>::typescript(TypeScript&) {
    return "string";
}

Bytes Wire<Bytes>::read(const JsonReader& in) {
    using namespace boost::archive::iterators;
    using Decoding = transform_width<binary_from_base64<std::string_view::iterator>, 8, 6>;
    std::string_view digits = in.text();
    while (digits.ends_with('=')) digits.remove_suffix(1);
    Bytes value{std::string(digits.size() * 6 / 8, '\0')};
    try {
        std::copy_n(Decoding{digits.begin()}, value.bytes.size(), value.bytes.begin());
    } catch (const dataflow_exception&) {
        in.refuse(tr("expected base64"));
    }
    return value;
}

std::string Wire<Bytes>::typescript(TypeScript& types) {
    return types.alias("Base64", "string");
}

AnyJson Wire<AnyJson>::read(const JsonReader& in) {
    return {in.dump()};
}

void Wire<AnyJson>::write(JsonWriter out, const AnyJson& value) {
    out.parsed(value.text);
}

std::string Wire<AnyJson>::typescript(TypeScript& types) {
    return types.alias("Json",
                       "null | boolean | number | string | Json[] | { [key: string]: Json }");
}

}  // namespace outflank
