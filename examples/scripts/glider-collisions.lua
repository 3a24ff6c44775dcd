-- Collides two gliders in every way, head on and at a right angle, and counts what is left.
-- The last collision that makes a pond is left on the grid.

local g = golly()
local tessera = require "tessera"

g.new("Two gliders")
g.setrule("B3/S23")

local glider = g.parse("bo$2bo$3o!") -- It flies down and to the right.
local courses = {
    { name = "head on", turn = { -1, 0, 0, -1 }, start = { 24, 24 }, sideways = { 1, 0 } },
    { name = "right angle", turn = { -1, 0, 0, 1 }, start = { 24, 0 }, sideways = { 0, 1 } },
}

-- Such as "2 xs4_33 + xp2_7", or "nothing".
local function outcome(cells)
    local parts = {}
    for apgcode, count in pairs(tessera.census(cells)) do
        parts[#parts + 1] = (count > 1 and count .. " " or "") .. apgcode
    end
    table.sort(parts)
    return #parts > 0 and table.concat(parts, " + ") or "nothing"
end

local tally, outcomes, pond = {}, {}, nil
for _, course in ipairs(courses) do
    for phase = 0, 3 do
        for lane = -12, 12 do
            local x = course.start[1] + lane * course.sideways[1]
            local y = course.start[2] + lane * course.sideways[2]
            local other = g.transform(g.evolve(glider, phase), x, y, table.unpack(course.turn))
            local both = g.join(glider, other)
            local left = outcome(both)
            if not tally[left] then
                outcomes[#outcomes + 1] = left
            end
            tally[left] = (tally[left] or 0) + 1
            pond = left == "xs8_6996" and both or pond
        end
    end
end

table.sort(outcomes, function(a, b)
    return tally[a] > tally[b] or tally[a] == tally[b] and a < b
end)
for _, left in ipairs(outcomes) do
    print(tally[left], left)
end
g.putcells(pond)
g.fit()
g.show(#outcomes .. " different outcomes. These two gliders make a pond.")
