-- For `scripts/bench-golly scripts`, which runs this in both programs. Each line of the file
-- "timings" beside it has a piece of work, its processor seconds and its result.

local g = golly()
local timings = assert(io.open("timings", "w"))
local pentomino = g.parse("b2o$2o$bo!")

local function time(name, work)
    local start = os.clock()
    local result = work()
    timings:write(name, "\t", os.clock() - start, "\t", result, "\n")
end

g.new("bench")
g.setrule("B3/S23")
time("setcell", function()
    for y = 1, 1000 do
        for x = 1, 1000 do
            g.setcell(x, y, (x * y + x // 3) % 2)
        end
    end
    return g.getpop()
end)
time("getcell", function()
    local sum = 0
    for y = 1, 1000 do
        for x = 1, 1000 do
            sum = sum + g.getcell(x, y)
        end
    end
    return sum
end)
time("evolve", function()
    local sum = 0
    for round = 1, 5000 do
        sum = sum + #g.evolve(g.transform(pentomino, round % 50, round % 7), 100)
    end
    return sum
end)
time("search", function()
    local sum = 0
    for round = 1, 500 do
        g.new("")
        g.putcells(pentomino, round % 50, round % 7)
        g.run(100)
        sum = sum + tonumber(g.getpop())
    end
    return sum
end)
timings:close()
os.exit(0)
