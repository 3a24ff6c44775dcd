-- Tries one small pattern under every rule from B3/S to B3678/S012345, and lists the speeds at
-- which it flies. The slowest spaceship is left on the grid.

local g = golly()
local tessera = require "tessera"

local seed = g.parse(g.getstring("Which pattern, as RLE?", "3o$bo!", "Rule sweep"))

-- The digits whose bits are set in `choice`.
local function some_of(digits, choice)
    local chosen = ""
    for place = 1, #digits do
        chosen = chosen .. (choice >> (place - 1) & 1 == 1 and digits:sub(place, place) or "")
    end
    return chosen
end

g.new("Rule sweep")
local seen, slowest = {}, nil
for birth = 0, 7 do
    for survival = 0, 63 do
        local rule = "B3" .. some_of("678", birth) .. "/S" .. some_of("012345", survival)
        g.setrule(rule)
        -- Most rules kill it or make it grow, which a short run shows.
        local later = g.evolve(seed, 100)
        local found = #later > 0 and #later < 100 and tessera.identify(later, 200) or {}
        if found.kind == "spaceship" and not seen[found.speed] then
            seen[found.speed] = true
            print(rule, found.speed, found.apgcode)
            local pace = found.period / math.max(math.abs(found.dx), math.abs(found.dy))
            slowest = slowest and slowest.pace >= pace and slowest or { rule = rule, pace = pace }
        end
    end
    g.show(string.format("%d of 512 rules", 64 * (birth + 1)))
end

g.setrule(slowest and slowest.rule or "B3/S23")
g.putcells(seed)
g.fit()
g.show(slowest and "It is slowest under " .. slowest.rule .. "." or "It flies under none of them.")
