#pragma once

// A script works on copies of the documents, as its layers. Only when it ends do they take what it
// has made, so that an error loses nothing and one undo takes it all back.

#include "script/session.hpp"
#include "workspace/documents.hpp"

namespace tessera {

[[nodiscard]] script::View view_of(const Camera::Pose& pose);
[[nodiscard]] Camera::Pose pose_of(const script::View& view);

/// Gives a document's world, on the script's thread.
using RecordSource = std::function<std::shared_ptr<const WorldRecord>(DocumentId)>;

/// Its cells are fetched when the script first turns to it. `interrupt` ends a long replay.
[[nodiscard]] script::Layer layer_of(const Document& document, const EngineOptions& engine,
                                     RecordSource source, Interrupt interrupt);

/// What a script leaves, as plain data.
struct ScriptOutcome {
    struct Sheet {
        /// 0 for a new one.
        DocumentId document = 0;
        /// As the script found it.
        Edition edition;
        /// Empty if the script has not changed it.
        std::optional<Pattern> pattern;
        script::Universe::Course course;
        std::optional<Camera::Pose> pose;
        std::optional<Generation> step;
    };

    std::vector<Sheet> sheets;
    std::size_t current = 0;
    Rect selection;
    std::vector<DocumentId> deleted;
    /// For a document that has none yet.
    Pace pace;
};

/// `before` is the documents that its layers were made of.
[[nodiscard]] ScriptOutcome outcome_of(script::Session& session,
                                       const std::vector<Document>& before);

/// On the simulation's thread. A document that was edited meanwhile stays as it is, and the
/// script's result opens beside it. True if that happened.
bool take_outcome(Documents& documents, World& world, const ScriptOutcome& outcome,
                  Gesture gesture);

} // namespace tessera
