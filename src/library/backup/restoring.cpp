#include "base/words.hpp"
#include "library/backup/backup.hpp"
#include "library/backup/lines.hpp"
#include "library/entry_codec.hpp"
#include "library/progress_store.hpp"
#include "library/settings_store.hpp"
#include "library/trainer/facts.hpp"
#include "library/trainer/repertoire_facts.hpp"

namespace outflank::library {

namespace {

// Settings or progress: one main document, and perhaps others whose names begin with its name.
struct Group {
    std::string name;
    Result<void> (*check)(const Documents&);
    Documents (*join)(const Documents& ours, const Documents& theirs, Restored&);
};

std::optional<Document> settings_among(const Documents& documents) {
    const auto found = documents.find(std::string{settings_document});
    return found == documents.end() ? std::nullopt : std::optional{found->second};
}

const std::array groups{
    Group{std::string{school::progress_name},
          [](const Documents& all) { return progress_in(all).map([](const auto&) {}); },
          [](const Documents& ours, const Documents& theirs, Restored& restored) {
              const school::Progress before = progress_in(ours).value();
              Documents both = documents_of(merged(before, progress_in(theirs).value()));
              restored.progress = both != documents_of(before);
              return restored.progress || !ours.contains(both.begin()->first) ? both : ours;
          }},
    Group{std::string{trainer_documents}, check_facts,
          [](const Documents& ours, const Documents& theirs, Restored& restored) {
              Documents both = with_lines_reconnected(joined_facts(ours, theirs));
              restored.progress = restored.progress || both != ours;
              return both;
          }},
    Group{std::string{settings_document},
          [](const Documents& all) {
              return settings_among(all) ? check_settings(*settings_among(all)) : Result<void>{};
          },
          [](const Documents& ours, const Documents& theirs, Restored& restored) {
              if (!settings_among(theirs)) return ours;
              JoinedSettings joined =
                  joined_settings(settings_among(ours), *settings_among(theirs));
              restored.settings = joined.changed;
              return Documents{{std::string{settings_document}, std::move(joined.document)}};
          }}};

// Progress has a version within its text too.
bool is_from_newer_release(const Documents::value_type& named) {
    const Document& document = named.second;
    return document.version > Document{}.version || school::is_later_progress(document.text);
}

// Ours is never written over while we cannot read it. If it is damaged, it is kept under another
// name. If it is a newer release's, it stays.
Result<void> restore_group(Library& library, const Group& group, const Documents& theirs,
                           Restored& restored) {
    if (const auto sound = group.check(theirs); !sound) {
        restored.left_out.push_back(
            tr("in the backup, {cause}", {{"cause", sound.error().message}}));
        return {};
    }
    std::optional<Error> newer;
    const auto join = [&](Documents ours) -> Result<Documents> {
        const auto readable = group.check(ours);
        if (readable) return group.join(ours, theirs, restored);
        if (std::ranges::any_of(ours, is_from_newer_release)) {
            newer = readable.error();
            return Documents{};
        }
        Documents damaged;
        for (const auto& named : ours) {
            if (!group.check({named})) damaged.insert(named);
        }
        std::erase_if(ours, [&](const auto& named) { return damaged.contains(named.first); });
        Documents both = group.join(ours, theirs, restored);
        for (auto& [name, document] : damaged) {
            both.try_emplace(name, Document{.text = "{}"});
            both[damaged_name(name)] = std::move(document);
        }
        return both;
    };
    return library.update_documents(group.name, join).map([&] {
        if (newer)
            restored.left_out.push_back(tr("in the library, {cause}", {{"cause", newer->message}}));
    });
}

Documents take_group(Documents& all, const Group& group) {
    Documents taken;
    for (auto next = all.lower_bound(group.name);
         next != all.end() && next->first.starts_with(group.name);)
        taken.insert(all.extract(next++));
    return taken;
}

}  // namespace

Result<Backup> read_backup(std::istream& in) {
    Backup backup;
    const auto keep = [&](const Entry& entry) {
        backup.games.push_back(encode(entry));
        return true;
    };
    return read_lines(in, backup.documents, keep).map([&] { return std::move(backup); });
}

Result<Restored> restore_backup(Library& library, Backup backup) {
    Importer importer{library, Source::library};
    Result<void> done;
    for (std::string& game : backup.games) {
        if (done) done = importer.add_encoded(std::move(game));
    }
    if (done) done = importer.finish();
    Restored restored{importer.counts()};
    for (const Group& group : groups) {
        const Documents theirs = take_group(backup.documents, group);
        if (done && !theirs.empty()) done = restore_group(library, group, theirs, restored);
    }
    for (const auto& [name, theirs] : backup.documents) {
        const auto if_missing = [&document = theirs](const auto& ours) {
            return ours.value_or(document);
        };
        if (done) done = library.update_document(name, if_missing);
    }
    return done.map([&] { return std::move(restored); });
}

}  // namespace outflank::library
