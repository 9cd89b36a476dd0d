// The library's settings and progress.
#include "base/words.hpp"
#include "library/bytes.hpp"
#include "library/entry_codec.hpp"
#include "library/library.hpp"

#include <climits>

namespace outflank::library {

namespace {

Document decode(Transaction& transaction, std::string_view bytes) {
    ByteReader in{bytes};
    Document document{static_cast<int>(in.number(INT_MAX)), std::string{in.text()}};
    if (!in.is_sound())
        transaction.fail({tr("the library is damaged: its settings or progress cannot be read")});
    return document;
}

std::optional<Document> get(Transaction& transaction, std::string_view name) {
    const auto bytes = transaction.get(Table::documents, name);
    return bytes ? std::optional{decode(transaction, *bytes)} : std::nullopt;
}

Documents get_all(Transaction& transaction, std::string_view prefix) {
    Documents found;
    transaction.scan(Table::documents, prefix, [&](std::string_view name, std::string_view bytes) {
        found.emplace(name, decode(transaction, bytes));
    });
    return found;
}

void put(Transaction& transaction, std::string_view name, const Document& document) {
    ByteWriter out;
    out.number(document.version);
    out.text(document.text);
    transaction.put(Table::documents, name, out.bytes());
}

}  // namespace

Result<std::optional<Document>> Library::document(std::string_view name) const {
    return ask<std::optional<Document>>(
        [&](Transaction& transaction) { return get(transaction, name); });
}

Result<Documents> Library::documents(std::string_view prefix) const {
    return ask<Documents>([&](Transaction& transaction) { return get_all(transaction, prefix); });
}

Result<Documents> Library::documents_called(std::span<const std::string> names) const {
    return ask<Documents>([&](Transaction& transaction) {
        Documents found;
        for (const std::string& name : names) {
            if (auto document = get(transaction, name)) found.emplace(name, *std::move(document));
        }
        return found;
    });
}

Result<void> Library::update_document(std::string_view name, const Change& change) {
    return update_documents(name, [&, key = std::string{name}](const Documents& all) {
        return change(all.contains(key) ? std::optional{all.at(key)} : std::nullopt)
            .map([&](Document after) { return Documents{{key, std::move(after)}}; });
    });
}

Result<void>
Library::update_documents(std::string_view prefix,
                          const std::function<Result<Documents>(const Documents&)>& change) {
    return write([&](Transaction& transaction) {
        const Documents before = get_all(transaction, prefix);
        if (transaction.failure()) return;
        const auto after = change(before);
        if (!after) return transaction.fail(after.error());
        for (const auto& [name, document] : *after) {
            if (!before.contains(name) || before.at(name) != document)
                put(transaction, name, document);
        }
    });
}

}  // namespace outflank::library
