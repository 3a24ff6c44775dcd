-- Runs before any script. It offers the modules, sends output to the host, and puts all of Lua's
-- library that writes files, starts programs or loads native code behind the host's permissions.
-- Scripts can replace any global, so a guard uses only what is captured here.

local golly_functions, tessera_functions, system = ...

local error, load, pairs, select, tostring, type, xpcall =
    error, load, pairs, select, tostring, type, xpcall
local concat, pack, unpack = table.concat, table.pack, table.unpack
local find, gmatch, gsub, lower = string.find, string.gmatch, string.gsub, string.lower
local getinfo = debug.getinfo

local function copy(functions)
    local copied = {}
    for name, value in pairs(functions) do
        copied[name] = value
    end
    return copied
end

-- The rest of the debug library would reach the functions that are guarded below.
debug = {
    traceback = debug.traceback,
    getinfo = function(level, ...)
        local info = getinfo(type(level) == "number" and level + 1 or level, ...)
        if info then
            info.func = nil
        end
        return info
    end,
}
package.loaded.debug = debug

-- Output.

local stdout, output = io.stdout, io.output
local file_methods = getmetatable(stdout).__index
local write = file_methods.write

function print(...)
    local values = pack(...)
    for place = 1, values.n do
        values[place] = tostring(values[place])
    end
    system.emit(concat(values, "\t", 1, values.n) .. "\n")
end

function file_methods.write(file, ...)
    if file ~= stdout then
        return write(file, ...)
    end
    system.emit(concat({ ... }, "", 1, select("#", ...)))
    return file
end

function io.write(...)
    return file_methods.write(output(), ...)
end

-- Files. A write that is not allowed fails as it would on a read-only disk.

local open, input, lines, remove, rename = io.open, io.input, io.lines, os.remove, os.rename

local function unless_refused(refusal, action, ...)
    if refusal then
        return nil, refusal, 13
    end
    return action(...)
end

function io.open(path, mode)
    local writes = mode and find(mode, "[wa+]")
    return unless_refused(writes and system.refusal(path), open, system.resolve(path), mode)
end

function os.remove(path)
    return unless_refused(system.refusal(path), remove, system.resolve(path))
end

function os.rename(from, to)
    return unless_refused(system.refusal(from) or system.refusal(to), rename, system.resolve(from),
        system.resolve(to))
end

local function is_path(value)
    return type(value) == "string" or type(value) == "number"
end

function io.output(file)
    local refusal = is_path(file) and system.refusal(file)
    if refusal then
        error(refusal, 2)
    end
    return output(is_path(file) and system.resolve(file) or file)
end

function io.input(file)
    return input(is_path(file) and system.resolve(file) or file)
end

function io.lines(path, ...)
    return lines(path and system.resolve(path), ...)
end

local tmpname = os.tmpname

function os.tmpname()
    local path = tmpname()
    remove(path)
    return golly_functions.getdir("temp") .. gsub(path, ".*[/\\]", "")
end

-- The process.

local function with_permission(deed, action)
    return function(name, ...)
        if name == nil then
            return false
        end
        name = tostring(name)
        system.permit(deed .. name)
        return action(name, ...)
    end
end

os.execute = with_permission("run the command ", os.execute)
io.popen = with_permission("run the command ", io.popen)
package.loadlib = with_permission("load the native code in ", package.loadlib)

function os.exit(status)
    if status ~= nil and status ~= true and status ~= 0 then
        error("the script exited with the status " .. tostring(status), 2)
    end
    golly_functions.exit()
end

-- The whole program would share another locale.
function os.setlocale(name)
    return (name == nil or name == "C") and "C" or nil
end

-- Code. Lua does not check precompiled chunks, which can therefore do anything.

function _G.load(chunk, name, _, ...)
    return load(chunk, name, "t", ...)
end

local function compile(text, name, ...)
    local without_mark = gsub(text, "^\xEF\xBB\xBF", "")
    return load(gsub(without_mark, "^#", "--"), "@" .. name, "t", ...)
end

local function compile_file(path, _, ...)
    local text, problem = system.source(path)
    if not text then
        return nil, problem
    end
    return compile(text, path, ...)
end

local function run_file(path)
    local chunk, problem = compile_file(path)
    if not chunk then
        error(problem, 0)
    end
    return chunk()
end

loadfile, dofile = compile_file, run_file

local function search_lua(name)
    local relative = gsub(name, "%.", "/")
    local folders, paths = system.libraries(), {}
    for place = 1, #folders do
        paths[#paths + 1] = folders[place] .. relative .. ".lua"
        paths[#paths + 1] = folders[place] .. relative .. "/init.lua"
    end
    for template in gmatch(package.path, "[^;]+") do
        paths[#paths + 1] = gsub(template, "%?", { ["?"] = relative })
    end
    for place = 1, #paths do
        local text = system.source(paths[place])
        if text then
            local chunk, problem = compile(text, paths[place])
            return chunk or error(problem, 0), paths[place]
        end
    end
    return "it is in none of " .. concat(folders, ", ")
end

local search_native, searchpath = package.searchers[3], package.searchpath

local function search_native_with_permission(name)
    local path = searchpath(name, package.cpath)
    if path then
        system.permit("load the native code in " .. path)
        return search_native(name)
    end
end

package.searchers = { package.searchers[1], search_lua, search_native_with_permission }

-- The modules.

local open_pattern = golly_functions.open

function golly_functions.open(path)
    if type(path) == "string" and find(lower(path), "%.lua$") then
        run_file(path)
    else
        open_pattern(path)
    end
end

function golly()
    return copy(golly_functions)
end

package.loaded.tessera = tessera_functions

-- Errors name the line of the script, and never one of this file.
local function with_place(problem)
    local message = gsub(tostring(problem), "^%[prelude%]:%d+: ", "")
    message = gsub(message, "^permit: ", "")
    local level, info = 2, getinfo(2, "Sl")
    while info and not find(message, "^[^\n]-:%d+: ") do
        if info.currentline > 0 and info.source ~= "=[prelude]" then
            return info.short_src .. ":" .. info.currentline .. ": " .. message
        end
        level = level + 1
        info = getinfo(level, "Sl")
    end
    return message
end

-- Gives the error, if there is one.
return function(name, text, typed)
    if typed and not rawget(_G, "g") then
        rawset(_G, "g", golly())
        rawset(_G, "tessera", tessera_functions)
    end
    local chunk, problem = typed and compile("return " .. text, name), nil
    if not chunk then
        chunk, problem = compile(text, name)
    end
    if not chunk then
        return problem
    end
    local results = pack(xpcall(chunk, with_place))
    if not results[1] then
        return results[2]
    end
    if typed and results.n > 1 then
        print(unpack(results, 2, results.n))
    end
end
