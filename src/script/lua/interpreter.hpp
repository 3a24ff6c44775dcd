#pragma once

#include "script/session.hpp"

struct lua_State;

namespace tessera::script {

struct Source {
    /// What errors call it.
    std::string name;
    std::string text;
    /// It was typed: `g` and `tessera` are defined, and the value of an expression is printed.
    bool typed = false;
};

/// Lua, with Golly's functions and Tessera's. Its globals last from one run to the next.
class LuaInterpreter {
public:
    /// To stop a loop that calls no function, Lua has to count its instructions, which slows it.
    enum class Loops { run_freely, can_be_stopped };
    /// After its last run, files that are still open are closed, and finalisers are called.
    enum class Run { last, one_of_many };

    explicit LuaInterpreter(Loops loops) : loops_{loops} {}
    ~LuaInterpreter();
    LuaInterpreter(const LuaInterpreter&) = delete;
    LuaInterpreter& operator=(const LuaInterpreter&) = delete;

    /// Returns when the script ends, exits or is stopped. An error in it is thrown as a Failure
    /// that starts with its file and line.
    void run(Session& session, const Source& source, Run run = Run::last);

    /// What Lua's callbacks find through their state.
    struct Context {
        /// Null between runs.
        Session* session = nullptr;
        std::size_t bytes = 0;
    };

private:
    void close();

    Loops loops_;
    Context context_;
    lua_State* lua_ = nullptr;
};

} // namespace tessera::script
