// Pattern tables: a linear model for each run of stages, fitted by normalised least mean squares.
#include "lab/training/model.hpp"

namespace outflank::lab {

namespace {

using engine::PatternTable;

constexpr double table_units = discs_per_unit * (engine::one_disc << PatternTable::output_shift);

class TableModel final : public Model {
public:
    TableModel(RowRates rates, const engine::Weights* start, int tables)
        : rates_{std::move(rates)}, tables_(tables, std::vector<float>(engine::row_count)) {
        for (int stage = 0; start != nullptr && stage < engine::stage_count; ++stage) {
            std::ranges::transform(start->table(start->table_of_stage(stage)).rows,
                                   table_of(stage).begin(),
                                   [](int weight) { return weight / table_units; });
        }
    }

    void learn(std::span<const Sample> batch, float pace) override {
        // The share of a sample's error that one step takes away.
        constexpr float correction = 0.1F;
        for (const Sample& sample : batch) {
            const engine::Features features = features_of(sample);
            std::vector<float>& table = table_of(features.stage);
            float prediction = 0;
            float total_rate = 0;
            for_each_row(features, [&](int row) {
                prediction += table[row];
                total_rate += rates_[row];
            });
            const float step = pace * correction * loss_slope(prediction, sample) / total_rate;
            for_each_row(features, [&](int row) { table[row] -= step * rates_[row]; });
        }
    }

    void quantise(engine::Weights& weights) override {
        for (int n = 0; n < weights.table_count(); ++n) {
            std::ranges::transform(tables_[n], weights.table(n).rows.begin(), [](float weight) {
                return nearest<std::int16_t>(weight * table_units);
            });
        }
    }

private:
    std::vector<float>& table_of(int stage) {
        return tables_[engine::table_of_stage(stage, static_cast<int>(tables_.size()))];
    }

    RowRates rates_;
    std::vector<std::vector<float>> tables_;
};

}  // namespace

std::unique_ptr<Model> make_table_model(RowRates rates, const engine::Weights* start, int tables) {
    return std::make_unique<TableModel>(std::move(rates), start, tables);
}

}  // namespace outflank::lab
