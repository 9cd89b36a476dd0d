// A repertoire as facts: one for each move, and one for each wording of a note, so that two
// libraries which have both changed a note keep both.
#pragma once

#include "library/trainer/facts.hpp"
#include "school/trainer/repertoire.hpp"

namespace outflank::library {

std::string repertoire_kind(Colour colour);
school::Repertoire repertoire_in(const Facts& facts);
// Facts that it does not understand stay.
void write_repertoire(const school::Repertoire& repertoire, Facts& facts);

// After a join. If one library has removed a move, and the other has added moves beyond it that the
// first never saw, it is put back: otherwise nothing would lead to them.
Documents with_lines_reconnected(Documents documents);

}  // namespace outflank::library
