// How C++ values travel as JSON. A struct or an enum is declared once, with OUTFLANK_RECORD or
// OUTFLANK_ENUM, and from that come its reading (with errors that name the field), its writing and
// its TypeScript type. An optional field may be left out, and is not written when it is empty.
#pragma once

#include "base/words.hpp"
#include "wire/json.hpp"
#include "wire/typescript.hpp"

#include <algorithm>
#include <array>
#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>
#include <concepts>
#include <limits>
#include <set>
#include <tuple>
#include <utility>

// Use these in the type's own namespace, or else in namespace outflank itself. The label names the
// type in TypeScript.
#define OUTFLANK_RECORD(Type, ...) OUTFLANK_RECORD_AS(Type, #Type, __VA_ARGS__)
#define OUTFLANK_RECORD_AS(Type, label, ...)                                                       \
    template <typename Visit>                                                                      \
    constexpr std::string_view visit_fields(Tag<Type>, [[maybe_unused]] Visit visit) {             \
        OUTFLANK_EACH(OUTFLANK_FIELD, Type, __VA_ARGS__)                                           \
        return label;                                                                              \
    }

#define OUTFLANK_ENUM(Type, ...) OUTFLANK_ENUM_AS(Type, #Type, __VA_ARGS__)
#define OUTFLANK_ENUM_AS(Type, label, ...)                                                         \
    [[maybe_unused]] constexpr auto enumerators(Tag<Type>) {                                       \
        return Enumerators{label, std::array{OUTFLANK_EACH(OUTFLANK_VALUE, Type, __VA_ARGS__)},    \
                           std::array{OUTFLANK_EACH(OUTFLANK_NAME, Type, __VA_ARGS__)}};           \
    }

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names, not expressions.
#define OUTFLANK_FIELD(step, Type, name) visit(BOOST_PP_STRINGIZE(name), &Type::name);
#define OUTFLANK_VALUE(step, Type, name) Type::name,
#define OUTFLANK_NAME(step, Type, name) std::string_view{BOOST_PP_STRINGIZE(name)},
#define OUTFLANK_EACH(apply, Type, ...)                                                            \
    __VA_OPT__(BOOST_PP_SEQ_FOR_EACH(apply, Type, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__)))
// NOLINTEND(bugprone-macro-parentheses)

namespace outflank {

// Each specialisation has `read`, `write` and `typescript`.
template <typename Value>
struct Wire;

template <typename Value>
struct Tag {};

template <typename Enum, std::size_t count>
struct Enumerators {
    const char* label;
    std::array<Enum, count> values;
    std::array<std::string_view, count> names;
};

template <typename Enum, std::size_t count>
Enumerators(const char*, std::array<Enum, count>, std::array<std::string_view, count>)
    -> Enumerators<Enum, count>;

// A whole number that a request must keep within bounds.
template <int least, int most>
struct Ranged {
    int value = least;

    constexpr operator int() const { return value; }
};

// A file's contents, which travel in base64.
struct Bytes {
    std::string bytes;
};

// Any JSON value, as text: for what the page stores and the program does not read.
struct AnyJson {
    std::string text;
};

// For a type whose three functions are in a source file.
#define OUTFLANK_WIRE(Type)                                                                        \
    template <>                                                                                    \
    struct Wire<Type> {                                                                            \
        static Type read(const JsonReader& in);                                                    \
        static void write(JsonWriter out, const Type& value);                                      \
        static std::string typescript(TypeScript& types);                                          \
    };

OUTFLANK_WIRE(bool)
OUTFLANK_WIRE(double)
OUTFLANK_WIRE(std::string)
OUTFLANK_WIRE(AnyJson)

// Only in requests.
template <>
struct Wire<Bytes> {
    static Bytes read(const JsonReader& in);
    static std::string typescript(TypeScript& types);
};

// Only written.
template <>
struct Wire<std::string_view> {
    static void write(JsonWriter out, std::string_view value) { out.text(value); }
    static std::string typescript(TypeScript&) { return "string"; }
};

template <>
struct Wire<const char*> : Wire<std::string_view> {};

template <std::integral Integer>
struct Wire<Integer> {
    static Integer read(const JsonReader& in) {
        // JavaScript holds no larger whole number exactly.
        constexpr std::int64_t safe = (1LL << 53) - 1;
        using Limits = std::numeric_limits<Integer>;
        return static_cast<Integer>(
            in.integer(std::max<std::int64_t>(Limits::min(), -safe),
                       static_cast<std::int64_t>(std::min<std::uint64_t>(Limits::max(), safe))));
    }
    static void write(JsonWriter out, Integer value) {
        out.integer(static_cast<std::int64_t>(value));
    }
    static std::string typescript(TypeScript&) { return "number"; }
};

template <int least, int most>
struct Wire<Ranged<least, most>> : Wire<int> {
    static Ranged<least, most> read(const JsonReader& in) {
        return {static_cast<int>(in.integer(least, most))};
    }
};

template <typename Value>
struct Wire<std::optional<Value>> {
    static std::optional<Value> read(const JsonReader& in) {
        if (in.is_null()) return std::nullopt;
        return Wire<Value>::read(in);
    }
    static void write(JsonWriter out, const std::optional<Value>& value) {
        if (value) Wire<Value>::write(out, *value);
    }
    static std::string typescript(TypeScript& types) {
        return '(' + Wire<Value>::typescript(types) + " | null)";
    }
};

// Unlike an optional field, it is written as null when it is empty.
template <typename Value>
struct Nullable : std::optional<Value> {};

template <typename Value>
struct Wire<Nullable<Value>> : Wire<std::optional<Value>> {};

template <typename List>
struct ListWire {
    using Item = typename List::value_type;

    static List read(const JsonReader& in) {
        List items;
        for (std::size_t n = 0; n < in.size() && !in.has_failed(); ++n) {
            items.insert(items.end(), Wire<Item>::read(in.item(n)));
        }
        return items;
    }
    static void write(JsonWriter out, const List& items) {
        out.array();
        for (const Item& item : items) Wire<Item>::write(out.append(), item);
    }
    static std::string typescript(TypeScript& types) {
        return Wire<Item>::typescript(types) + "[]";
    }
};

template <typename Item>
struct Wire<std::vector<Item>> : ListWire<std::vector<Item>> {};

template <typename Item>
struct Wire<std::set<Item>> : ListWire<std::set<Item>> {};

template <typename... Items>
struct Wire<std::tuple<Items...>> {
    static std::tuple<Items...> read(const JsonReader& in) {
        if (in.size() != sizeof...(Items)) in.refuse(tr("the list has the wrong length"));
        if (in.has_failed()) return {};
        return [&]<std::size_t... index>(std::index_sequence<index...>) {
            return std::tuple<Items...>{Wire<Items>::read(in.item(index))...};
        }(std::index_sequence_for<Items...>{});
    }
    static void write(JsonWriter out, const std::tuple<Items...>& items) {
        out.array();
        std::apply([&](const Items&... item) { (Wire<Items>::write(out.append(), item), ...); },
                   items);
    }
};

template <typename Value, typename Order>
struct Wire<std::map<std::string, Value, Order>> {
    using Map = std::map<std::string, Value, Order>;

    static Map read(const JsonReader& in) {
        Map map;
        for (const std::string_view key : in.keys()) {
            map.emplace(key, Wire<Value>::read(in.field(key)));
        }
        return map;
    }
    static void write(JsonWriter out, const Map& map) {
        out.object(map.size());
        for (const auto& [key, value] : map) Wire<Value>::write(out.field(key), value);
    }
    static std::string typescript(TypeScript& types) {
        return "Record<string, " + Wire<Value>::typescript(types) + '>';
    }
};

template <typename Enum>
    requires requires { enumerators(Tag<Enum>{}); }
struct Wire<Enum> {
    static constexpr auto all = enumerators(Tag<Enum>{});

    static Enum read(const JsonReader& in) { return all.values[in.choice(all.names)]; }
    static void write(JsonWriter out, Enum value) {
        out.text(all.names.at(std::ranges::find(all.values, value) - all.values.begin()));
    }
    static std::string typescript(TypeScript& types) { return types.choice(all.label, all.names); }
};

struct IgnoreField {
    constexpr void operator()(std::string_view, auto) const {}
};

template <typename Record>
    requires requires { visit_fields(Tag<Record>{}, IgnoreField{}); }
struct Wire<Record> {
    static constexpr std::size_t field_count = [] {
        std::size_t count = 0;
        visit_fields(Tag<Record>{}, [&](std::string_view, auto) { ++count; });
        return count;
    }();

    static Record read(const JsonReader& in) {
        std::vector<std::string_view> names;
        visit_fields(Tag<Record>{}, [&](std::string_view name, auto) { names.push_back(name); });
        in.allow_only(names);

        Record record = Record();
        visit_fields(Tag<Record>{}, [&](std::string_view name, auto member) {
            read_field(in.field(name), record.*member);
        });
        return record;
    }

    static void write(JsonWriter out, const Record& record) {
        out.object(field_count);
        write_fields(out, record);
    }

    static void write_fields(JsonWriter out, const Record& record) {
        visit_fields(Tag<Record>{}, [&](std::string_view name, auto member) {
            write_field(out, name, record.*member);
        });
    }

    static std::string typescript(TypeScript& types) {
        return types.record(visit_fields(Tag<Record>{}, IgnoreField{}), fields_in_typescript);
    }

private:
    template <typename Value>
    static void read_field(const JsonReader& in, Value& value) {
        value = Wire<Value>::read(in);
    }

    template <typename Value>
    static void write_field(JsonWriter out, std::string_view name, const Value& value) {
        Wire<Value>::write(out.field(name), value);
    }

    template <typename Value>
    static void write_field(JsonWriter out, std::string_view name,
                            const std::optional<Value>& value) {
        if (value) Wire<Value>::write(out.field(name), *value);
    }

    template <typename Value, typename Owner>
    static std::string field_type(TypeScript& types, Value Owner::*) {
        return ": " + Wire<Value>::typescript(types);
    }

    template <typename Value, typename Owner>
    static std::string field_type(TypeScript& types, std::optional<Value> Owner::*) {
        return "?: " + Wire<Value>::typescript(types);
    }

    static std::string fields_in_typescript(TypeScript& types) {
        std::string lines;
        visit_fields(Tag<Record>{}, [&](std::string_view name, auto member) {
            lines += "  " + std::string{name} + field_type(types, member) + ";\n";
        });
        return lines;
    }
};

// For a field that is left out when there is nothing in it.
template <typename Value>
std::optional<Value> unless_empty(Value value) {
    return value == Value{} ? std::nullopt : std::optional{std::move(value)};
}

}  // namespace outflank
