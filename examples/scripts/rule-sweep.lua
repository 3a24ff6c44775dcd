-- Tries one small pattern under every rule from B3/S to B3678/S012345, and lists the first rule
-- under which it ends in each way. The one with the longest period is left on the grid.

local g = golly()
local tessera = require "tessera"

local seed = g.parse(g.getstring("Which pattern, as RLE?", "b2o$2o$bo!", "Rule sweep"))

-- The digits whose bits are set in `choice`.
local function some_of(digits, choice)
    local chosen = ""
    for place = 1, #digits do
        chosen = chosen .. (choice >> (place - 1) & 1 == 1 and digits:sub(place, place) or "")
    end
    return chosen
end

g.new("Rule sweep")
local seen, best = {}, { rule = "B3/S23", period = 0 }
for birth = 0, 7 do
    for survival = 0, 63 do
        local rule = "B3" .. some_of("678", birth) .. "/S" .. some_of("012345", survival)
        g.setrule(rule)
        -- Many rules make it grow, which a short run shows.
        local later = g.evolve(seed, 100)
        local found = #later < 100 and tessera.identify(later, 200) or { kind = "grows" }
        local ending = found.kind .. (found.period and ", period " .. found.period or "")
        if not seen[ending] then
            seen[ending] = true
            print(rule, ending)
        end
        if (found.period or 0) > best.period then
            best = { rule = rule, period = found.period }
        end
    end
    g.show(string.format("%d of 512 rules", 64 * (birth + 1)))
end

g.setrule(best.rule)
g.putcells(seed)
g.fit()
g.show(string.format("The longest period is %d, under %s.", best.period, best.rule))
