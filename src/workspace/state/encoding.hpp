#pragma once

// State format 2. The list of documents and each document's history are CBOR. The names and numbers
// that encoding.cpp gives to things are part of the format.

#include "workspace/document.hpp"
#include "world/world.hpp"

#include <functional>

namespace tessera::state {

[[nodiscard]] std::string write_list(const DocumentList& list);
/// Each reader throws InputError if the bytes are malformed.
[[nodiscard]] DocumentList read_list(std::string_view bytes);

[[nodiscard]] std::string write_action(const Action& action);
[[nodiscard]] SharedAction read_action(std::string_view bytes);

/// A large action is written only once, as a piece of its own, and a history has just its number.
using PieceWriter = std::function<std::uint64_t(const SharedAction&)>;
using PieceReader = std::function<SharedAction(std::uint64_t)>;

[[nodiscard]] std::string write_history(const WorldRecord& record, const PieceWriter& write_piece);
[[nodiscard]] WorldRecord read_history(std::string_view bytes, const PieceReader& read_piece);

} // namespace tessera::state
