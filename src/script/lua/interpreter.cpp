// Lua may be built as C, and then raises its errors by longjmp, which runs no destructor. So all
// that can raise one is called through `protect`, or from a frame that holds nothing to destroy,
// and no exception of ours passes through Lua.

#include "script/lua/interpreter.hpp"

#include "script/function.hpp"
#include "support/embedded.hpp"

#include <lua.hpp>

#include <cstdlib>
#include <new>
#include <utility>

namespace tessera::embedded {
std::span<const EmbeddedFile> lua_files();
}

namespace tessera::script {
namespace {

using Context = LuaInterpreter::Context;

constexpr int instructions_between_looks = 10'000;
/// Where the registry has the prelude's function that runs a script.
constexpr const char* runner_key = "tessera.run";

Context& context_of(lua_State* lua) {
    return **static_cast<Context**>(lua_getextraspace(lua));
}

void* allocate(void* owner, void* block, std::size_t old_size, std::size_t size) {
    std::size_t& bytes = static_cast<Context*>(owner)->bytes;
    const std::size_t others = bytes - (block != nullptr ? old_size : 0);
    if (size == 0) {
        std::free(block);
        bytes = others;
        return nullptr;
    }
    void* const moved = size <= max_script_bytes - others ? std::realloc(block, size) : nullptr;
    bytes = moved != nullptr ? others + size : bytes;
    return moved;
}

/// Has `push` push one value. If Lua raises an error instead, that is the value, and this is false.
template <class Push>
bool protect(lua_State* lua, Push push) {
    const lua_CFunction body = [](lua_State* same) {
        (*static_cast<Push*>(lua_touserdata(same, 1)))();
        return 1;
    };
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, &push);
    return lua_pcall(lua, 1, 1, 0) == LUA_OK;
}

void push_value(lua_State* lua, Integer value) {
    lua_pushinteger(lua, value);
}
void push_value(lua_State* lua, double value) {
    lua_pushnumber(lua, value);
}
void push_value(lua_State* lua, const std::string& value) {
    lua_pushlstring(lua, value.data(), value.size());
}
template <class Value>
void push_value(lua_State* lua, const std::vector<Value>& values) {
    lua_createtable(lua, static_cast<int>(values.size()), 0);
    for (lua_Integer place = 0; const Value& value : values) {
        push_value(lua, value);
        lua_rawseti(lua, -2, ++place);
    }
}
void push_value(lua_State* lua, const Record& record) {
    lua_createtable(lua, 0, static_cast<int>(record.size()));
    for (const auto& [name, value] : record) {
        std::visit([lua](const auto& held) { push_value(lua, held); }, value);
        lua_setfield(lua, -2, name.c_str());
    }
}

class LuaCall final : public Call {
public:
    explicit LuaCall(lua_State* lua) : lua_{lua} {}

    [[nodiscard]] int results() const { return results_; }

    bool skip_missing() override {
        const bool missing = lua_isnoneornil(lua_, place_ + 1);
        place_ += missing ? 1 : 0;
        return missing;
    }

    void take(bool& value) override { value = lua_toboolean(lua_, ++place_) != 0; }

    void take(Integer& value) override {
        int whole = 0;
        value = lua_tointegerx(lua_, ++place_, &whole);
        if (whole == 0) {
            refuse("a whole number");
        }
    }

    void take(std::string& value) override {
        const int type = lua_type(lua_, ++place_);
        if (type != LUA_TSTRING && type != LUA_TNUMBER) {
            refuse("text");
        }
        value = text_at(place_);
    }

    void take(Integers& value) override {
        if (!lua_istable(lua_, ++place_)) {
            refuse("an array");
        }
        const auto length = static_cast<lua_Integer>(lua_rawlen(lua_, place_));
        value.reserve(static_cast<std::size_t>(std::min<lua_Integer>(length, 1 << 20)));
        for (lua_Integer item = 1; item <= length; ++item) {
            int whole = 0;
            lua_rawgeti(lua_, place_, item);
            value.push_back(lua_tointegerx(lua_, -1, &whole));
            if (whole == 0) {
                throw InputError{"item {} of argument {} must be a whole number, not {}", item,
                                 place_, described(-1)};
            }
            lua_pop(lua_, 1);
        }
    }

    void give(bool value) override {
        lua_pushboolean(lua_, value ? 1 : 0);
        ++results_;
    }
    void give(Integer value) override {
        lua_pushinteger(lua_, value);
        ++results_;
    }
    void give(std::nullopt_t /*nothing*/) override {
        lua_pushnil(lua_);
        ++results_;
    }
    void give(double value) override { give_protected(value); }
    void give(const std::string& value) override { give_protected(value); }
    void give(const Integers& value) override { give_protected(value); }
    void give(const std::vector<std::string>& value) override { give_protected(value); }
    void give(const Record& value) override { give_protected(value); }

private:
    template <class Value>
    void give_protected(const Value& value) {
        if (!protect(lua_, [&] { push_value(lua_, value); })) {
            throw std::bad_alloc{};
        }
        ++results_;
    }

    /// A string, or a number as Lua writes it. Lua's own conversion could raise an error.
    [[nodiscard]] std::string text_at(int index) const {
        if (lua_type(lua_, index) == LUA_TSTRING) {
            std::size_t length = 0;
            const char* const text = lua_tolstring(lua_, index, &length);
            return {text, length};
        }
        if (lua_isinteger(lua_, index) != 0) {
            return std::to_string(lua_tointeger(lua_, index));
        }
        const std::string real = fmt::format("{:.14g}", lua_tonumber(lua_, index));
        return real.find_first_not_of("-0123456789") == std::string::npos ? real + ".0" : real;
    }

    [[nodiscard]] std::string described(int index) const {
        const int type = lua_type(lua_, index);
        if (type == LUA_TNUMBER) {
            return text_at(index);
        }
        return type <= LUA_TNIL ? "nil" : fmt::format("a {}", lua_typename(lua_, type));
    }

    [[noreturn]] void refuse(std::string_view wanted) const {
        throw InputError{"argument {} must be {}, not {}", place_, wanted, described(place_)};
    }

    lua_State* lua_;
    int place_ = 0;
    int results_ = 0;
};

/// Gives the number of results; or pushes an error, and gives -1.
int attempt_call(lua_State* lua, const Function& function) {
    const auto push_error = [&](const char* cause) {
        protect(lua, [&] {
            luaL_where(lua, 2);
            lua_pushfstring(lua, "%s: %s", function.name(), cause);
            lua_concat(lua, 2);
        });
    };
    try {
        Session* const session = context_of(lua).session;
        if (session == nullptr) {
            throw Ended{};
        }
        LuaCall call{lua};
        function(*session, call);
        return call.results();
    } catch (const Ended& ended) {
        protect(lua, [&] { lua_pushstring(lua, ended.what()); });
    } catch (const std::bad_alloc&) {
        push_error("not enough memory");
    } catch (const std::exception& error) {
        push_error(error.what());
    }
    return -1;
}

int call_function(lua_State* lua) {
    const int results =
        attempt_call(lua, *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(1))));
    return results >= 0 ? results : lua_error(lua);
}

void push_functions(lua_State* lua, const Functions& functions) {
    lua_createtable(lua, 0, static_cast<int>(functions.size()));
    for (const Function& function : functions) {
        lua_pushlightuserdata(lua, const_cast<Function*>(&function));
        lua_pushcclosure(lua, call_function, 1);
        lua_setfield(lua, -2, function.name());
    }
}

void look_for_stop(lua_State* lua, lua_Debug* /*place*/) {
    static const std::string message = Ended{}.what();
    Session* const session = context_of(lua).session;
    const Session::Stop stop = session != nullptr ? session->stop_due() : Session::Stop::none;
    // With a look at each instruction, no pcall can outlast a firm stop.
    lua_sethook(lua, look_for_stop, LUA_MASKCOUNT,
                stop == Session::Stop::firm ? 1 : instructions_between_looks);
    if (stop != Session::Stop::none) {
        push_value(lua, message);
        lua_error(lua);
    }
}

/// Leaves the prelude's runner in the registry, and on the stack.
void run_prelude(lua_State* lua, const std::array<const Functions*, 3>& modules) {
    const std::string_view text = embedded_contents(embedded::lua_files(), "prelude.lua");
    luaL_openlibs(lua);
    if (luaL_loadbuffer(lua, text.data(), text.size(), "=[prelude]") != LUA_OK) {
        lua_error(lua);
    }
    for (const Functions* functions : modules) {
        push_functions(lua, *functions);
    }
    lua_call(lua, static_cast<int>(modules.size()), 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, runner_key);
}

} // namespace

LuaInterpreter::~LuaInterpreter() {
    close();
}

void LuaInterpreter::close() {
    if (lua_ != nullptr) {
        lua_close(std::exchange(lua_, nullptr));
    }
}

void LuaInterpreter::run(Session& session, const Source& source, Run run) {
    const std::array modules{&golly_functions(), &tessera_functions(), &system_functions()};
    if (lua_ == nullptr) {
        lua_ = lua_newstate(allocate, &context_);
        if (lua_ == nullptr) {
            throw std::bad_alloc{};
        }
        *static_cast<Context**>(lua_getextraspace(lua_)) = &context_;
    }
    context_.session = &session;
    if (loops_ == Loops::can_be_stopped) {
        lua_sethook(lua_, look_for_stop, LUA_MASKCOUNT, instructions_between_looks);
    }
    protect(lua_, [&] {
        if (lua_getfield(lua_, LUA_REGISTRYINDEX, runner_key) == LUA_TNIL) {
            run_prelude(lua_, modules);
        }
        push_value(lua_, source.name);
        push_value(lua_, source.text);
        lua_pushboolean(lua_, source.typed ? 1 : 0);
        lua_call(lua_, 3, 1);
    });
    std::string error = lua_type(lua_, -1) == LUA_TSTRING ? lua_tostring(lua_, -1) : "";
    lua_settop(lua_, 0);
    if (run == Run::last) {
        close();
    }
    context_.session = nullptr;

    if (error.empty() || error.find(Ended{}.what()) != std::string::npos) {
        error = session.caught_error();
    }
    if (error.ends_with("not enough memory")) {
        throw Failure{"{}{}; a script may have {} MiB",
                      error.starts_with("not") ? source.name + ": " : "", error,
                      max_script_bytes >> 20U};
    }
    if (!error.empty()) {
        throw Failure{"{}", error};
    }
}

} // namespace tessera::script
