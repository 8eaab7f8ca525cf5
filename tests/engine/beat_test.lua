local Game = require("support.game")
local core = require("luamino.core")
local t = require("support.test")

local PRINTS = "gravity = 0, on_beat = function(game, beat) print(beat, game.time, game.beat) end, "

--- Each beat in the first frames of a game, as its number, its time and `game.beat`.
local function beats(body, frames, step)
  local game, list = Game.new({ body = PRINTS .. body }), {}
  for frame = step or frames, frames, step or frames do
    game.session:advance(frame * core.FRAME)
  end
  for i, line in ipairs(game.printed) do
    local number, time, beat = line:match("(%S+)%s+(%S+)%s+(%S+)$")
    list[i] = { tonumber(number), tonumber(time), tonumber(beat) }
  end
  return list, game.session
end

t.test("beats come at the tempo, from time 0, and the view has the phase", function()
  local list, session = beats("tempo = 120", 75)
  t.equal(list, { { 0, 0, 0 }, { 1, 30, 1 }, { 2, 60, 2 } })
  t.equal({ session:view().beat, session:view().tempo }, { 2.5, 120 })
  t.equal(beats("tempo = 120, timing = { rate = 50 }", 30)[2], { 1, 25, 1 })
end)

t.test("an uneven tempo does not drift, however the game is advanced", function()
  local list = beats("tempo = 137", 3601)
  t.equal({ #list, list[138][2] }, { 138, 3600 })
  t.equal(beats("tempo = 137", 3601, 13), list)
  for _, beat in ipairs(list) do
    t.equal(beat[3] // 1, beat[1])
  end
end)

t.test("a change of tempo keeps the phase, and false stops the beat", function()
  local changes = [[tempo = 120, on_start = function(game)
    game:after(15, function() game:set("tempo", 60) end)
    game:after(110, function() game:set("tempo", false) end)
  end]]
  local list, session = beats(changes, 600)
  t.equal(list, { { 0, 0, 0 }, { 1, 45, 1 }, { 2, 105, 2 } })
  t.equal(session:view().beat, nil)
  t.equal(beats("tempo = function(game) return 60 * game.level end", 61)[2], { 1, 60, 1 })
end)

t.test("a hook on the beat with no tempo is refused", function()
  t.fails(function()
    Game.new({ body = PRINTS })
  end, "needs the setting `tempo`")
end)

t.test("a script plays one of our effects by name, with a pitch", function()
  local body = 'on_hold = function(game) game:play("pop", %s) end'
  local game = Game.new({ body = body:format("7"), events = true })
  game.session:events()
  game:tap("hold")
  local heard = {}
  for _, event in ipairs(game.session:events()) do
    if event.type == "sound" then heard = { event.asset, event.pitch } end
  end
  t.equal(heard, { "pop", 7 })
  t.fails(function()
    Game.new({ body = body:format("0 / 0") }):tap("hold")
  end, "expected a pitch from -36 to 36")
end)
