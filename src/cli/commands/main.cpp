#include "base/words.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
    return outflank::cli::run_program(
        {"outflank", outflank::phrase("Play, learn and analyse Othello.")}, argc, argv);
}
