#include "workspace/scripts/script_layers.hpp"

#include "script/algorithms.hpp"

#include <algorithm>

namespace tessera {
namespace {

Generation step_of(const Document& document) {
    return document.pace.value_or(Pace{}).step;
}

/// As a power of a small base if it is one, since scripts count in that base.
void set_step(script::Setup& setup, Generation step) {
    for (const std::int64_t base : {setup.base, std::int64_t{2}, std::max<std::int64_t>(step, 2)}) {
        setup.base = base;
        setup.exponent = 0;
        Generation rest = step;
        for (; rest % base == 0; rest /= base) {
            ++setup.exponent;
        }
        if (rest == 1) {
            return;
        }
    }
}

/// `rewound` is the generation to go to, if it is not the present.
Pattern replayed(World& world, std::optional<Generation> rewound, const Interrupt& interrupt) {
    rewound ? world.rewind(*rewound, interrupt) : world.resume(interrupt);
    if (world.timeline().goal()) {
        throw script::Ended{};
    }
    return world.pattern();
}

/// Records as little as it can, so that the generations before stay within reach.
void take_sheet(World& world, const ScriptOutcome::Sheet& sheet, Gesture gesture) {
    const Pattern& last = *sheet.pattern;
    const Pattern& first = sheet.course.run_from ? *sheet.course.run_from : last;
    const Edition before = world.timeline().edition();
    if (Engine& engine = world.engine(); sheet.course.replaced || first.rule != engine.rule() ||
                                         first.grid != engine.grid() ||
                                         first.generation != engine.generation()) {
        world.perform(action::Start{.pattern = first, .continues = !sheet.course.replaced},
                      gesture);
    } else if (Cells gone = engine.read(everywhere); gone != first.cells) {
        gone.erase(first.cells);
        world.perform(action::Paste{first.cells}, gesture);
        world.perform(action::Paste{std::move(gone), PasteMode::erase}, gesture);
    }
    // This also marks a new pattern as work, which no other document may displace.
    if (world.timeline().edition() != before || world.description() != last.description) {
        world.perform(action::Describe{last.description}, gesture);
    }
    if (last.generation > first.generation) {
        world.skip_ahead(last, world.timeline().edition() != before);
    }
}

} // namespace

script::View view_of(const Camera::Pose& pose) {
    return {pose.centre.cell, pose.zoom};
}

Camera::Pose pose_of(const script::View& view) {
    return {{view.centre, {0.5, 0.5}}, std::clamp(view.zoom, Camera::min_zoom, Camera::max_zoom)};
}

script::Layer layer_of(const Document& document, const EngineOptions& engine, RecordSource source,
                       Interrupt interrupt) {
    const auto load = [document, make = engine_maker(engine), source = std::move(source),
                       interrupt = std::move(interrupt)](script::Universe& universe) {
        const std::shared_ptr<const WorldRecord> record = source(document.id);
        World world{make, *record, no_checkpoints};
        Pattern present = replayed(world, std::nullopt, interrupt);
        script::restart_steps(universe.setup, present.rule);
        set_step(universe.setup, step_of(document));
        const Generation first = world.timeline().span().first;
        universe.adopt(std::move(present), first, [=] {
            World again{make, *record, no_checkpoints};
            return replayed(again, first, interrupt);
        });
    };
    return {.universe = std::make_shared<script::Universe>(engine),
            .name = document.title(),
            .file = document.file(),
            .view = view_of(document.pose.value_or(Camera::Pose{})),
            .id = document.id,
            .load = load};
}

ScriptOutcome outcome_of(script::Session& session, const std::vector<Document>& before) {
    ScriptOutcome outcome{.current = session.current(),
                          .selection = session.universe().setup.selection};
    session.layer().view = session.view();
    for (std::size_t place = 0; place < session.layers().size(); ++place) {
        const auto old = std::ranges::find(before, session.layers()[place].id, &Document::id);
        const bool is_new = old == before.end();
        const Document was = is_new ? Document{} : *old;
        const bool renamed = is_new || session.layers()[place].name != was.title();
        ScriptOutcome::Sheet& sheet = outcome.sheets.emplace_back();
        sheet.document = session.layers()[place].id;
        sheet.edition = was.edition;
        if (session.layers()[place].load && !renamed) {
            continue;
        }
        session.rearrange([place](const auto& /*layers*/) { return place; });
        script::Universe& universe = session.universe();
        sheet.course = universe.course();
        if (renamed || universe.revision() > 0) {
            sheet.pattern = universe.described_pattern();
        }
        if (renamed || sheet.course.replaced) {
            sheet.pattern->description.name = session.layer().name;
        }
        // A new pattern that the script has not framed is framed for it.
        if (sheet.course.replaced && session.view() == script::View{}) {
            session.fit(universe.statistics().bounds);
        }
        sheet.pose =
            was.pose && view_of(*was.pose) == session.view() ? was.pose : pose_of(session.view());
        const Generation step =
            std::min(universe.setup.step().value_or(max_generation), Pace::largest_step);
        if (step != step_of(was)) {
            sheet.step = step;
        }
    }
    session.rearrange([&](const auto& /*layers*/) { return outcome.current; });
    for (const Document& document : before) {
        if (std::ranges::count(session.layers(), document.id, &script::Layer::id) == 0) {
            outcome.deleted.push_back(document.id);
        }
    }
    return outcome;
}

bool take_outcome(Documents& documents, World& world, const ScriptOutcome& outcome,
                  Gesture gesture) {
    std::vector<DocumentId> order;
    bool any_edited = false;
    for (const ScriptOutcome::Sheet& sheet : outcome.sheets) {
        if ((sheet.pattern || sheet.step) && sheet.document != 0) {
            documents.show(world, sheet.document);
        }
        const bool shown_now = documents.shown().id == sheet.document;
        if (sheet.pattern && (!shown_now || world.timeline().edition() != sheet.edition)) {
            any_edited |= shown_now;
            documents.open_beside(world, {{.rule = sheet.pattern->rule}});
        }
        if (sheet.pattern) {
            take_sheet(world, sheet, gesture);
        }
        Document& shown = documents.shown();
        if (sheet.step) {
            shown.pace = Pace{shown.pace.value_or(outcome.pace).speed, *sheet.step};
        }
        order.push_back(sheet.pattern ? shown.id : sheet.document);
        documents.note_pose(order.back(), sheet.pose);
    }
    documents.show(world, order[outcome.current]);
    for (const DocumentId id : outcome.deleted) {
        documents.close(world, id);
    }
    documents.put_in_order(order);
    return any_edited;
}

} // namespace tessera
