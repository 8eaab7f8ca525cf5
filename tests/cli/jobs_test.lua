local json = require("host.base.json")
local t = require("support.test")

local function sim(words, input)
  return t.shell(t.quote(t.binary) .. " sim " .. words, input)
end

--- Runs a batch with one job and with several, and returns the result that they share.
local function alike(words, input)
  local one = sim(words .. " --jobs 1", input)
  for _, jobs in ipairs({ 2, 5 }) do
    t.equal(sim(("%s --jobs %d"):format(words, jobs), input), one, words)
  end
  return one
end

local function seeds(out)
  local list = {}
  for line in out:gmatch("[^\n]+") do
    list[#list + 1] = json.decode(line).seed
  end
  return list
end

t.test("a batch comes out in order of seed, the same for any number of jobs", function()
  t.equal(
    seeds(alike("zen --bot greedy --max-pieces 15 --seeds -2..4").out),
    { -2, -1, 0, 1, 2, 3, 4 }
  )
  t.equal(seeds(alike("versus --bot greedy --frames 200 --seeds 1..3").out), { 1, 2, 3 })
  t.equal(seeds(alike("zen --trace --frames 2 --seeds 1..2").out), { 1, 1, 2, 2 })
  t.equal(#seeds(alike("zen --do hard --seeds 1..3000").out), 3000)
end)

t.test("the last seeds that there are do not wrap round", function()
  local top = math.maxinteger
  t.equal(seeds(alike(("zen --seeds %d..%d"):format(top - 2, top)).out), { top - 2, top - 1, top })
end)

t.test("workers get the board and the inputs, even from a pipe", function()
  t.contains(alike("zen --board /dev/stdin --seeds 1..3", "##.#######\n").out, "##.#######")
  t.contains(alike("zen --inputs /dev/stdin --seeds 1..3", "0.5 +hard\n").out, '"pieces":1')
end)

t.test("a fault stops a batch at the same seed, with one message", function()
  t.write(
    "mode.lua",
    'return { kind = "mode",\non_start = function(game) assert(game.seed < 4, "high") end }'
  )
  local run = alike("mode.lua --seeds 1..9")
  t.equal({ run.status, seeds(run.out) }, { 1, { 1, 2, 3 } })
  t.contains(run.err, "mode.lua:2: high")
  t.equal(alike("zen --bot nobody --seeds 1..9").status, 2)
end)

t.test("a batch streams, and ends when nobody reads it", function()
  t.equal(seeds(sim("zen --seeds 1..9000000000000 --jobs 2 | head -2").out), { 1, 2 })
end)

t.test("a worker that dies is reported", function()
  local run = sim("zen --seeds 1..4 --jobs 2 --bot-command 'kill -9 $PPID'")
  t.equal(run.status, 1)
  t.contains(run.err, "seed 1 was ended by signal 9")
end)
