local Finesse = require("host.search.finesse")
local Game = require("support.game")
local live_queries = require("host.search.live_queries")
local t = require("support.test")

--- The fewest presses under SRS, by piece, turns, and the column of the leftmost cell.
local KNOWN = {
  { "O", "", "122101221" },
  { "I", "", "1210121" },
  { "I", "cw", "2222112222" },
  { "S", "", "12101221" },
  { "Z", "cw", "222112322" },
  { "T", "", "12101221" },
  { "J", "cw", "223212332" },
  { "L", "cw cw", "34323443" },
  { "T", "ccw", "232123322" },
}

t.test("the fewest presses are those of the usual chart", function()
  for _, row in ipairs(KNOWN) do
    local game = Game.new({ mode = "zen", queue = row[1] }):tap(row[2] .. " sonic")
    local counts = ""
    game:tap(("left "):rep(5))
    for _ = 1, #row[3] do
      local question = { name = row[1], rows = {}, cells = game:state().piece.cells, flips = false }
      counts = counts .. #live_queries.ask(game.session, "fewest_presses", question)
      game:tap("right")
    end
    t.equal(counts, row[3], row[1] .. " " .. row[2])
  end
end)

--- Plays as the window does, a frame for each action. Returns the counter and the last advice.
local function play(setup, actions)
  setup.events = true
  local game, finesse, advice = Game.new(setup), Finesse.new(), nil
  local function follow()
    local view = game.session:view()
    for _, event in ipairs(game.session:events()) do
      advice = finesse:event(event, game.session, view) or advice
    end
  end
  local frame = 0
  follow()
  for action in actions:gmatch("%S+") do
    frame = frame + 1
    game:to(frame)
    finesse:press(game.session.time, action)
    game:tap(action)
    follow()
  end
  return finesse, advice, game
end

t.test("each press too many is a fault, and asking leaves the game as it was", function()
  local actions = "left left left left hard cw cw cw hard right hard"
  local finesse, advice, game = play({ mode = "zen", queue = "OTI" }, actions)
  t.equal({ finesse.faults, finesse.judged, advice }, { 5, 3, { "ccw" } })
  local plain = Game.new({ mode = "zen", queue = "OTI" })
  local frame = 0
  for action in actions:gmatch("%S+") do
    frame = frame + 1
    plain:to(frame):tap(action)
  end
  t.equal(plain:state().hash, game:state().hash)
end)

t.test("a tuck is not judged, and a hold starts afresh", function()
  local roof = { "####......", "..........", ".........." }
  t.equal(play({ mode = "zen", queue = "O", board = roof }, "sonic left left left hard").judged, 0)
  t.equal(play({ mode = "zen", queue = "OT" }, "left right left hold hard").faults, 0)
end)

t.test("half turns count once the player has made one", function()
  t.equal(play({ mode = "zen", queue = "TT" }, "cw cw hard").faults, 0)
  t.equal(play({ mode = "zen", queue = "TT" }, "flip hard cw cw hard").faults, 1)
end)

t.test("the rules in play decide", function()
  local setup = { body = "actions = { ccw = false }", queue = "T" }
  t.equal(play(setup, "cw cw cw hard").faults, 0)
end)

local KEYS = {
  ["Tap left"] = "left",
  ["Tap right"] = "right",
  ["Hold left"] = "left",
  ["Hold right"] = "right",
  ["Turn right"] = "cw",
  ["Turn left"] = "ccw",
  ["Hard drop"] = "hard",
}

t.test("the training mode is won by following what it shows", function()
  for _, pieces in ipairs({ "tetrominoes", "pentominoes" }) do
    local game = Game.new({ mode = "finesse", pieces = pieces, options = { targets = 20 } })
    local frame = 0
    for _ = 1, 20 do
      local name = game:state().piece.name
      game:tap("left right left right left right hard")
      t.equal({ game:state().piece.name, game:board() }, { name, {} })
      for _, item in ipairs(game.session:view().drawing) do
        local held = item.text and item.text:find("^Hold") and 30 or 1
        if item.text then
          game:send(("%d +%s %d -%s"):format(frame, KEYS[item.text], frame + held, KEYS[item.text]))
          frame = frame + held
        end
      end
    end
    t.equal({ game:state().status, game:state().pieces }, { "won", 40 })
  end
end)
