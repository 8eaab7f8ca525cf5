-- Games that end in a script's error, and others that have no piece to show for themselves.
local core = require("luamino.core")
local games = require("support.games")
local journals = require("host.records.journals")
local json = require("host.base.json")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local function mode(fields)
  return t.write("own/bad.lua", ('return { kind = "mode", extends = "zen", %s }'):format(fields))
end

local THIRD = 'if game.pieces >= 3 then error("oops") end'

for where, case in pairs({
  ["a hook"] = { "on_lock = function(game) " .. THIRD .. " end", 2 },
  ["a timer"] = { "on_frame = function(game) " .. THIRD .. " end", 3 },
  ["its drawing"] = { "on_draw = function(game) " .. THIRD .. " end", 3 },
}) do
  for _, ending in ipairs({ "quit", "suspend" }) do
    t.test(("a game that fails in %s is kept on %s"):format(where, ending), function()
      local recorder, press = games.recorded({ mode = mode(case[1]) })
      t.fails(function()
        press("hard left hard hard")
        recorder.session:advance(recorder.session.time + 5 * core.FRAME)
        recorder.session:view()
      end, "oops")
      recorder[ending](recorder)
      local game, replay = records.games({ count = 1 })[1], records.replay(1)
      t.equal({ game.marks, game.pieces, game.best }, { "failed", case[2], false })
      t.equal({ replays.verify(replay):state().pieces, (journals.list()) }, { case[2], {} })
      assert(replay.error:find("^own[~%d]*/bad.lua:1: oops$"), replay.error)
    end)
  end
end

t.test("sim records a game up to its error, however long after the last input", function()
  local path = mode([[gravity = 0,
    on_start = function(game) game:after(500, function() error("oops") end) end]])
  t.write("keys.txt", "0 +hard\n9000 -hard\n")
  local run = t.luamino({ "sim", path, "--inputs", "keys.txt", "--record", "game.replay" })
  t.equal(run.status, 1)
  t.contains(run.err, "bad.lua:2: oops")
  local verified = t.luamino({ "replay", "verify", "game.replay" })
  local state = json.decode(verified.out)
  t.equal({ verified.status, state.pieces, state.frames }, { 0, 1, 500 })
  t.contains(verified.err, "bad.lua:2: oops")
end)

t.test("a game whose state has gone bad is kept up to the last that was good", function()
  local path = mode('on_lock = function(game) if game.pieces == 2 then game.score = "x" end end')
  local run = t.luamino({ "sim", path, "--do", "hard hard left", "--record", "game.replay" })
  t.equal(run.status, 1)
  t.equal(replays.verify(replays.read(t.folder .. "/game.replay")):state().pieces, 1)
end)

t.test("a game with no falling piece is kept once it has been played", function()
  local path = mode("steps = { spawn = function() end }")
  games.recorded({ mode = path }):quit()
  t.equal(records.games({ count = 9 }), {})
  select(2, games.recorded({ mode = path }))("left"):quit()
  select(2, games.recorded({ mode = path }))("left"):suspend()
  t.equal({ #records.games({ count = 9 }), #journals.list() }, { 1, 1 })
end)

t.test("a long game is kept though its piece never locks", function()
  local _, press = games.recorded({ mode = mode("gravity = 0") })
  press("left right", 1000):quit()
  t.equal(records.games({ count = 1 })[1].pieces, 0)
end)
