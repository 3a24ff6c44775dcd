std = "lua54"
max_line_length = 100
read_globals = { "golly" }

-- It replaces parts of the standard library, and defines golly().
files["src/script/lua/prelude.lua"] = { globals = { "golly" }, ignore = { "121", "122" } }
