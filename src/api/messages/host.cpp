// Messages about the program itself.
#include "api/registry.hpp"
#include "base/version.hpp"
#include "base/words.hpp"

namespace outflank::api {

OUTFLANK_RECORD_AS(EngineSetup::Size, "EngineSettings", threads, memory_mb)

namespace {

struct About {
    int api;
    std::string_view version;
    std::string_view cpu;
    int max_threads;
    int max_memory_mb;
};
OUTFLANK_RECORD(About, api, version, cpu, max_threads, max_memory_mb)

struct CancelRequest {
    AnyJson id;
};
OUTFLANK_RECORD(CancelRequest, id)

Reply<About> about(const Nothing&, EngineSetup& setup) {
    return About{api_version, version(), engine::name_of(engine::cpu_in_use()),
                 setup.most().threads, setup.most().memory_mb};
}

Reply<EngineSetup::Size> configure(const EngineSetup::Size& wanted, EngineSetup& setup) {
    return setup.resize(wanted);
}

Reply<Nothing> cancel(const CancelRequest& request, const Cancel& cancel_request) {
    if (request.id.text == "null") return bad_field("id", tr("missing: expected a request's id"));
    cancel_request(request.id.text);
    return Nothing{};
}

}  // namespace

void add_host_messages(Registry& registry) {
    registry.add("about", "The program's version, and the most that a search may use.", about);
    registry.add("cancel", "Ends the request with this id, if it is not done yet.", cancel);
    registry.add("engine.configure",
                 "Sets each search's threads and memory, and answers with them as reduced to fit.",
                 configure);
}

}  // namespace outflank::api
