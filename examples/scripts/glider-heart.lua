-- Builds two fleets of gliders that meet in the shape of a heart. Each glider starts as far back
-- along its course as it will have flown by then.

local g = golly()

local arrival = 400 -- A glider flies one cell in 4 generations.
local heart = g.parse("b2ob2o$7o$7o$b5o$2b3o$3bo!")
local glider = g.parse("bo$2bo$3o!")
local spacing = 12

g.new("A heart of gliders")
g.setrule("B3/S23")
for place = 1, #heart, 2 do
    local x, y = heart[place], heart[place + 1]
    -- The left half comes from the upper left, and the right half from the upper right.
    local way = x <= 3 and 1 or -1
    local back = arrival // 4
    g.putcells(glider, x * spacing - way * back, y * spacing - back, way, 0, 0, 1)
end
g.fit()
g.show("Go to generation " .. arrival .. " to see the heart.")
