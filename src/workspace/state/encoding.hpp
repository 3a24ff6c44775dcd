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

/// A large action is written only once, to a file of its own, and a history has just its number.
using LargeActionWriter = std::function<std::uint64_t(const SharedAction&)>;
/// Gives null for one that is lost.
using LargeActionReader = std::function<SharedAction(std::uint64_t)>;

[[nodiscard]] std::string write_history(const WorldRecord& record,
                                        const LargeActionWriter& write_large);
[[nodiscard]] WorldRecord read_history(std::string_view bytes, const LargeActionReader& read_large);
/// The present of a history, as the start of a new one. It reads nothing that this does not need.
[[nodiscard]] WorldRecord read_present(std::string_view bytes, const LargeActionReader& read_large);

} // namespace tessera::state
